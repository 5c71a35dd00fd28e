"""Every command that a sentence names exists, and following a refusal's advice lets the refused thing be done."""

import re

import pytest

from bot.ui import catalog
from tests.flows.test_surface import commands
from tests.harness import JALICE
from tests.test_languages import Parts

COMMAND = re.compile(r"(?<![\w/:.])/([a-z]+)(?: ([a-z]+))?((?: [a-z_]+:\S+)*)")
PLACEHOLDER_OR_TAG = re.compile(r"\{[^}]*\}|</(?:summary|details)>")


async def test_every_command_and_option_that_a_sentence_names_exists(world):
    known = commands(world)
    groups = {name.split()[0] for name in known}
    unknown = []
    for key, message in catalog.load().messages.items():
        for first, second, options in COMMAND.findall(PLACEHOLDER_OR_TAG.sub("", Parts(message).text)):
            command = known.get(first) or known.get(f"{first} {second}")
            whole_group = first in groups and second in ("", "or", "and", "instead", "first")
            named = set(re.findall(r" ([a-z_]+):", options))
            if not (named <= {option["name"] for option in command["options"]} if command else whole_group):
                unknown.append(f"{key}: /{first} {second}{options}")
    assert not unknown


def use(who, command, /, **options):
    return who, command, options


FLEE, ATTACK = use("ann", "encounter flee"), use("ann", "attack", target="Scorpion")
DOG = use("gm", "foe add", name="Dog", ally=True)
EXTRA = use("gm", "encounter extra", who="Hero")
BACK = use("gm", "foe status", foe="Scorpion", status="active")
HIT_HERO = use("gm", "foe attack", foe="Scorpion", target="Hero")
WOUND = use("gm", "damage", target="Hero", amount=5)

# What came before, what is refused, and the advice.
CASES = {
    "fleeing": ([FLEE], ATTACK, EXTRA),
    "fled": ([FLEE, use("gm", "encounter next")], ATTACK, EXTRA),
    "attack on one who fled": ([FLEE, use("gm", "encounter next")], HIT_HERO, EXTRA),
    "fleeing ally": (
        [DOG, use("gm", "encounter flee", character="Dog")],
        use("gm", "attack", character="Dog"),
        use("gm", "foe status", foe="Dog", status="active"),
    ),
    "retreating foe": ([use("gm", "foe status", foe="Scorpion", status="retreating")], HIT_HERO, BACK),
    "surrendered foe": ([use("gm", "foe status", foe="Scorpion", status="surrendered")], ATTACK, BACK),
    "second attack": ([use("ann", "attack", dice="1 2 3")], ATTACK, EXTRA),
    "second turn": ([use("ann", "act")], use("ann", "act", what="Shouts"), EXTRA),
    "dropped weapon": (
        [use("ann", "gear drop", item="Sword")],
        use("ann", "attack", weapon="Sword"),
        use("ann", "gear take", item="Sword"),
    ),
    "target away": ([use("ann", "table away")], HIT_HERO, use("ann", "table away", mode="defend")),
    "no foe": ([use("gm", "foe remove", foe="Scorpion")], use("ann", "attack"), use("gm", "foe add", name="Rat")),
    "no encounter": ([use("gm", "encounter end")], use("gm", "foe add", name="Rat"), use("gm", "encounter start")),
    "second encounter": ([], use("gm", "encounter start"), use("gm", "encounter end")),
    "rest in a fight": ([WOUND], use("ann", "rest"), use("gm", "encounter end")),
    "no real dice": (
        [use("gm", "table settings", real_dice=False)],
        use("ann", "check", dice="1 2"),
        use("gm", "table settings", real_dice=True),
    ),
    "no character": ([], use("eve", "character show"), use("eve", "character create", name="Eve")),
    "no seat": (
        [use("gm", "foe edit", foe="Scorpion", hidden=True), use("eve", "character create", name="Eve")],
        use("eve", "check", against="Scorpion"),
        use("eve", "encounter join"),
    ),
}

# The same, where the advice is another way to the goal.
OTHER_WAYS = {
    "foe rolling": ([], use("gm", "attack", character="Scorpion"), HIT_HERO),
    "ally as a foe": ([DOG], use("gm", "foe attack", foe="Dog"), use("gm", "attack", character="Dog")),
    "foe against foe": (
        [use("gm", "foe add", name="Rat")],
        use("gm", "foe attack", foe="Scorpion", target="Rat"),
        use("gm", "damage", target="Rat"),
    ),
    "character as a foe": ([], use("gm", "foe remove", foe="Hero"), use("gm", "encounter leave", character="Hero")),
    "foe as a character": (
        [],
        use("gm", "character edit", character="Scorpion", fighting=3),
        use("gm", "foe edit", foe="Scorpion", fighting=3),
    ),
    "another's character": (
        [],
        use("gm", "character delete", character="Hero"),
        use("gm", "encounter leave", character="Hero"),
    ),
}


@pytest.mark.parametrize("case", CASES | OTHER_WAYS)
async def test_the_advice_works(world, case):
    async def run(method, who, command, options):
        return await getattr(getattr(world, who), method)(command, **options)

    before, refused, advice = (CASES | OTHER_WAYS)[case]
    await world.scorpion_fight()
    await world.bob.join(**JALICE)
    world.dice.seed(1)
    for step in before:
        await run("do", *step)
    assert f"/{advice[1]}" in await run("refused", *refused)
    await run("do", *advice)
    if case in CASES:
        await run("do", *refused)
