"""Two hidden foes that differ only in their secrets must look the same to a player, everywhere."""

import re

import pytest

from bot.storage import codec
from tests.flows.test_surface import commands
from tests.harness import HERO, World

# Both give the same edges and kinds of damage, since the count of dice rolled is no secret.
ONE = {"fighting": 2, "agility": -1, "weapons": "Fang 7, Tail 8", "armor": "Plates 1", "safe_boxes": 9}
OTHER = {"fighting": 9, "agility": -7, "weapons": "Hook 5, Maul 6", "armor": "Fur 2", "safe_boxes": 14, "doubled": 2}
OTHER |= {"regenerates": True, "skills": "Lurking 3"}


async def all_that_a_player_sees(url, secrets):
    first, second = (weapon.split()[0] for weapon in secrets["weapons"].split(", "))
    async with World(url) as world:
        gm, ann, seen = world.gm, world.ann, []

        async def pry():
            for command, options in [
                ("meter", {"who": "Shade"}),
                ("meter", {"who": "everyone"}),
                ("character show", {"character": "Shade"}),
                ("encounter show", {}),
                ("export", {}),
                ("log", {}),
                ("log", {"download": True}),
                ("privacy export", {}),
                ("odds attack", {}),
                ("odds defense", {"weapon": "Fang"}),
                ("odds luck", {}),
                ("defend", {"weapon": "Fang"}),
                ("defend", {"weapon": "Hook"}),
                ("gear drop", {"item": "Plates", "character": "Shade"}),
                ("wound remove", {"who": "Shade", "box": 13}),
                ("damage", {"target": "Shade", "amount": 14}),
                ("firstaid", {"patient": "Shade"}),
                ("bestiary show", {"name": "Shade"}),
            ]:
                await ann.slash(command, **options)
            for option, given in (("weapon", {}), ("weapon", {"attacker": "Shade"}), ("attacker", {})):
                seen.append(await ann.complete("defend", option, **given))
            seen.append(await ann.complete("gear drop", "item", character="Shade"))
            seen.append(await ann.complete("check", "skill", character="Shade"))
            seen.append(await ann.complete("foe attack", "weapon", foe="Shade"))
            for board in world.boards():
                seen.append(board.text)
                for label in sorted({"GM…", "Other…", "Aim…", "Catch up"} & board.buttons.keys()):
                    await ann.press(label, board)
                await ann.send_id(f"u13:{board.channel_id:x}:c:page::1", board)
                await ann.send_id(f"u13:{board.channel_id:x}:c:pairs", board)
            for card in [post for post in world.posts() if "Why?" in post.buttons and not post.private][-2:]:
                await ann.press("Why?", card)

        await gm.do("bestiary save", name="Shade", hidden=True, **secrets)
        typed = [await gm.do("encounter start", foe="Shade")]
        await ann.join(**HERO)
        await pry()
        await ann.do("attack", rolls=[5, 7, 11, 6, 7])
        typed.append(await gm.do("foe attack", foe="Shade", weapon=second))
        await pry()
        await ann.press("Defend", rolls=[6, 7, 9])
        await pry()
        await ann.press("Take the hit", rolls=[5, 6])
        typed.append(await gm.do("gear drop", item=second, character="Shade"))
        typed.append(await gm.do("foe edit", foe="Shade", fighting=secrets["fighting"] + 1))
        await gm.choose(first, await gm.press("Pairings…", world.board))
        typed.append(await gm.do("wound add", who="Shade", value=secrets["safe_boxes"] - 1))
        await gm.do("undo")
        await gm.do("redo")
        assert first in await gm.press("GM view", world.board)
        await pry()
        await gm.do("encounter end")
        await pry()

        # A public reply would show everyone the options that the GM typed.
        assert all(answer.posts[0].private and answer.public for answer in typed)
        seen += [(post.text, list(post.buttons), post.controls, post.files) for post in ann.seen]
        return [re.sub(r"\d{15,}|u13:\w+|<t:\d+|\"at\": \d+", "", repr(each)) for each in seen]


async def test_a_player_cannot_tell_them_apart(new_database):
    one = await all_that_a_player_sees(await new_database(), ONE)
    other = await all_that_a_player_sees(await new_database(), OTHER)
    assert "bleeding" in "".join(one)
    for seen_one, seen_other in zip(one, other, strict=True):
        assert seen_one == seen_other


async def test_players_get_words_and_the_gm_numbers(world, explained):
    await world.scorpion_fight(hidden=True)
    assert "Fighting 1 against a hidden foe" in (await world.ann.do("attack", rolls=[5, 7, 11, 4, 7])).why
    assert "Scorpion · bleeding" in world.board.plain
    await world.gm.do("damage", target="Scorpion", amount=5)
    assert "barely standing" in await world.ann.do("meter", who="Scorpion")
    full = await world.gm.do("meter", who="Scorpion")
    assert full.private
    assert "wounds in 4, 5" in full
    assert await world.gm.wounds("Scorpion") == "4:4 5:5"
    assert "wounds in 4, 5" in (await world.gm.do("foe edit", foe="Scorpion", hidden=False)).public[0].text.lower()


async def test_a_table_can_hide_foes_by_default(world):
    await world.gm.do("encounter start")
    await world.gm.do("table settings", hide_foes=True)
    await world.gm.do("foe add", name="Troll")
    await world.gm.do("foe add", name="Rat", hidden=False)
    await world.gm.do("foe add", name="Dog", ally=True)
    assert "Troll · unhurt" in world.board.plain
    assert "Rat 💀" in world.board.plain
    assert "Dog\n⬜" in world.board.plain


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("foe add", {"name": "Shade", "weapons": "Fang 7"}),
        ("foe add", {"name": "Shade", "like": "Dragon"}),
        ("foe edit", {"foe": "Scorpion", "agility": 2}),
        ("foe attack", {"foe": "Scorpion", "weapon": "Stinger"}),
        ("defend", {"character": "Hero", "weapon": "Stinger", "dice": "9 9 9"}),
        ("damage", {"target": "Scorpion", "amount": 5}),
        ("gear drop", {"character": "Scorpion", "item": "Shell"}),
        ("wound add", {"who": "Scorpion", "value": 5}),
    ],
)
async def test_a_late_reply_to_a_typed_secret_is_announced_in_private(world, monkeypatch, command, options):
    await world.scorpion_fight(hidden=True)
    await world.gm.do("table settings", hide_foes=True)
    monkeypatch.setattr("bot.delivery.responder.PATIENCE", 0)
    answer = await world.gm.do(command, **options)
    deferral = [call.json for call in world.env.http_requests if call.path.endswith("/callback")][-1]
    assert (deferral["type"], deferral["data"]["flags"], len(answer.public)) == (5, 64, 1)


@pytest.mark.parametrize("more", [{"name": "Scorpion"}, {"name": "scorpion 7", "like": "Scorpion"}])
async def test_reinforcements_for_a_hidden_foe_are_hidden_too(world, more):
    await world.scorpion_fight(hidden=True)
    await world.gm.do("foe add", **more)
    assert not any("Stinger" in post.text for post in world.ann.seen)
    assert [foe.get("veiled") for foe in (await world.ann.export())["combatants"][1:]] == [True, True]
    assert "Stinger" in (await world.gm.do("foe add", name="Scorpion", hidden=False)).public[0].text


async def test_a_13_against_a_hidden_foe_gives_the_risk_of_every_kind_of_damage(world):
    await world.scorpion_fight(hidden=True)
    card = await world.ann.do("defend", rolls=[6, 7, 9])
    risks = re.findall(r"(\w+): .* · ([\d.]+%)", card.text)
    assert risks == [("Standard", "0.1%"), ("Greater", "0.7%"), ("Major", "8.3%")]


TELLTALES = {"fighting": 73, "agility": -79, "weapons": "Zzfang WV 83", "armor": "Zzhide AV 89"}
TELLTALES |= {"skills": "Zzlurk level 97"}
TELLING = re.compile(r"Zz\w+|(?<![#\w.,])(?:73|79|83|89|97)(?!\w|[.,]\d)")


def aimed_at(name, command):
    """A command's options, with this name wherever one is required, and then in each other place that takes one."""
    kinds = {3: "Thing", 4: 1, 5: True}
    needed = [option for option in command["options"] if option["required"]]
    if all(option["type"] in kinds for option in needed):
        given = {o["name"]: o["choices"][0]["value"] if o.get("choices") else kinds[o["type"]] for o in needed}
        naming = [option["name"] for option in command["options"] if option.get("autocomplete")]
        given |= {option: name for option in naming if option in given}
        aimed = [given | {option: name} for option in naming if option not in given]
        yield from (given, *aimed)


@pytest.mark.parametrize("who", ["gm", "ann"])
async def test_no_command_shows_a_player_a_hidden_foes_stats(world, who):
    """It walks the commands, so a new one is tried too: with the foe in each option, and with its card's buttons."""
    await world.gm.do("encounter start")
    await world.gm.do("foe add", name="Shade", hidden=True, notes="Zznote", **TELLTALES)
    await world.gm.do("item add", name="Zzcoin", character="Shade")
    await world.ann.join(**HERO)
    world.dice.seed(13)
    start, ann = await newest_step(world), world.ann
    for name, command in commands(world).items():
        for options in aimed_at("Shade", command) if name not in ("undo", "redo", "privacy delete") else ():
            answer = await getattr(world, who).slash(name, **options)
            seen = [post for post in answer.posts if who == "ann" or not post.private]
            for post in answer.public:
                for label in post.buttons.keys() - {"Attack", "Other…", "Foes attack", "Pairings…"}:
                    seen += (await ann.send_id(post.buttons[label], post)).posts if label in post.buttons else []
            seen += [*world.boards(), *((await ann.do("log")).posts if answer.public else ())]
            shown = [(post.text, list(post.buttons), post.options) for post in seen]
            assert not TELLING.findall(str(shown)), (name, options, shown)
            while await newest_step(world) != start:
                await world.gm.do("undo")
    assert TELLING.findall((await world.gm.do("character show", character="Shade")).text)
    assert not TELLING.findall(*(data.decode() for data in (await ann.do("log", download=True)).files.values()))


async def newest_step(world):
    ((meta,),) = await world.sql("SELECT meta FROM tables")
    return codec.META.load(meta).undo
