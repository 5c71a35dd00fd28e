"""Walks what the source declares, so that a forgotten line, drawing, secret or word fails here and not in play."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import fields, is_dataclass, replace
from enum import Enum
from itertools import product
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Literal, Union, get_args, get_origin, get_type_hints

import pytest

from bot import client
from bot.engine import housekeeping
from bot.engine.game import Game
from bot.engine.request_types import Query
from bot.engine.requests import Caller, Request
from bot.engine.results import Result
from bot.features.cards.views import narration
from bot.features.fight.actions.attacks import MakeAttack
from bot.features.help.actions.general import TOPICS
from bot.features.options import FOE_STATS
from bot.features.sheets.actions.stats import Stats
from bot.settings import Settings
from bot.storage import codec
from bot.ui import button_ids, catalog
from bot.ui.drawing import draw, line
from bot.ui.languages import description
from bot.ui.words import has_variant
from u13core import notation
from u13core.combatant import Armor, Combatant, Sheet, Side, Skill, Weapon
from u13core.dice import Roll
from u13core.discovery import declared
from u13core.events import Event, Note, Noted, OpenEvent
from u13core.house_rules import HouseRules
from u13core.meter import Meter, Wound
from u13core.pending import Who

ROOT = Path(__file__).parents[1]
assert client  # importing it registers every renderer


def ours(base, package):
    return [kind for kind in declared(base, package) if kind.__module__.startswith(("bot.", "u13core."))]


EVENTS = [kind for kind in ours(Event, "u13core") if kind is not OpenEvent]
each_event = pytest.mark.parametrize("kind", EVENTS, ids=lambda kind: kind.__name__)

TELLTALE = 7
FOE = Who(-1, "Lurker", hidden=True)
FRIEND = Who(1, "Hero", 1001)
SECRETS = {
    Weapon: Weapon("Fang", TELLTALE),
    Armor: Armor("Hide", TELLTALE),
    Skill: Skill("Stealth", TELLTALE),
    Wound: Wound(TELLTALE, TELLTALE),
    Meter: Meter(wounds=(Wound(TELLTALE, TELLTALE),)),
    Combatant: Combatant("Lurker", TELLTALE, id=-1, side=Side.FOES, hidden=True),
}
DICE = {Roll: Roll((5, 9), ()), notation.Rolled: notation.roll("2", None)}

# A field that names a combatant, and what players may still see when that is a hidden foe. All else must be gone.
ANYTHING = None
MAY_SHOW = {
    "Accepted.bad_thing": ANYTHING,  # only those who roll get a Bad Thing, and a foe never rolls
    "Afflicted.who": {"condition.step", "condition.rounds", "condition.armor"},
    "AskTold.ask": {"ask.difficulty"},  # the GM's own number: an opponent's level is not put there
    "Checked.other": {"check.terms.level", "check.terms.steps.steps", "thirteen", "wound", "weapon if attack"},
    "Checked.who": ANYTHING,
    "Declared.target": ANYTHING,  # foes attack the party
    "Declared.who": {"id"},
    "Ended.standings": {"id", "rounds", *(f"standings.tally.{n}" for n in ("hits", "felled", "dodges", "thirteens"))},
    "Gave.to": {"count"},  # it left a sheet that players can read
    "Gave.who": {"count"},  # it is now on one
    "Healed.who": ANYTHING,  # a hidden foe cannot be treated
    "Hurt.by": {"amount", "blow.meter", "blow.wound", "blow.second"},
    "LootTaken.takers": ANYTHING,  # only the party takes loot
    "Noted.who": {"detail if status", "detail if condition ended", "detail if changed sides"},
}


def hints(kind):
    return {name: hint for name, hint in get_type_hints(kind, include_extras=True).items() if name in names(kind)}


def names(kind):
    return [field.name for field in fields(kind) if field.name not in ("follows", "gm_only")]


def made(hint, who, variant):
    """A value of any type, with everything filled in. `variant` picks among the members of enums and booleans."""
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is Annotated:
        return 1
    if origin is Literal:
        return arguments[0]
    if origin in (Union, UnionType):
        return made(next(each for each in arguments if each is not NoneType), who, variant)
    if origin is Mapping:
        return {1: 1}
    if origin in (tuple, frozenset):
        return origin(made(each, who, variant) for each in arguments if each is not ...)
    if sample := (SECRETS | DICE | {Who: who, int: TELLTALE, str: "telltale"}).get(hint):
        return sample
    if is_dataclass(hint):
        return hint(**{name: made(each, who, variant) for name, each in hints(hint).items()})
    members = list(hint) if issubclass(hint, Enum) else {bool: [False, True]}[hint]
    return members[variant % len(members)]


def leaves(value, path=""):
    if isinstance(value, tuple | frozenset):
        return [leaf for each in value for leaf in leaves(each, path)]
    if is_dataclass(value) and type(value) not in (Who, *SECRETS, *DICE):
        return [leaf for name in names(value) for leaf in leaves(getattr(value, name), f"{path}.{name}".lstrip("."))]
    return [(path, value)]


def variants(kind):
    return [made(kind, FRIEND, variant) for variant in range(2 * len(Note))]


def leaks(event, allowed):
    """The stats, numbers and details in an event. One may be allowed only `if` the event has some value."""
    found = leaves(event)
    values = {str(value) for _, value in found if isinstance(value, Enum)}
    return {
        path
        for path, value in found
        if type(value) in SECRETS or value == TELLTALE or (path, value) == ("detail", "telltale")
        if not allowed & {path, *(f"{path} if {each}" for each in values)}
    }


@each_event
def test_every_event_keeps_a_hidden_foes_secrets(kind):
    for variant, event in enumerate(variants(kind)):
        for name, hint in hints(kind).items():
            part, allowed = made(hint, FOE, variant), MAY_SHOW.get(f"{kind.__name__}.{name}", set())
            if allowed is not ANYTHING and FOE in dict(leaves(part)).values():
                assert not leaks(replace(event, **{name: part}).public(), allowed), (
                    f"With a hidden foe as `{name}`, public() must drop these, or MAY_SHOW must say why they may stay"
                )


def test_each_exception_is_for_a_field_that_exists():
    assert MAY_SHOW.keys() <= {f"{kind.__name__}.{name}" for kind in EVENTS for name in names(kind)}


@each_event
def test_every_event_has_a_line_and_is_stored_whole(kind):
    assert line.dispatch(kind) is not line.dispatch(Event), (
        "register a function with @line.register in its feature's views"
    )
    for who, variant in product((FRIEND, FOE), range(2 * len(Note))):
        assert all(map(line, filter(None, (event := made(kind, who, variant), event.public()))))
    event = made(kind, FRIEND, 1)
    assert codec.EVENTS.load(codec.EVENTS.dump((event,))) == (event,)


def test_no_two_events_are_stored_under_one_type():
    assert not twice(kind.type for kind in EVENTS)


@pytest.mark.parametrize("kind", ours(Result, "bot.features"), ids=lambda kind: kind.__name__)
def test_every_result_can_be_drawn(kind):
    """A form opens in a window of its own, and an amendment only carries another result."""
    assert (draw.dispatch(kind) is draw.dispatch(Result)) == (kind.__name__ in ("Form", "Amendment")), (
        "register a function with @draw.register in its feature's views"
    )


def test_no_two_buttons_share_a_code_and_each_carries_its_own_fields():
    buttons = {kind: kind.button.split() for kind in ours(Request, "bot.features") if "button" in vars(kind)}
    assert not twice(code for code, *_ in buttons.values())
    assert button_ids.MENU not in button_ids.codes()
    for kind, (_, *carried) in buttons.items():
        assert set(carried) <= set(names(kind)), kind


@pytest.mark.parametrize("note", Note)
def test_every_note_has_words(note):
    assert note in (Note.LAPSED, Note.CHANGED_SIDES) or has_variant("note", note)
    assert line(Noted(note, FRIEND, "noise"))


@pytest.mark.parametrize("name", names(HouseRules))
def test_every_setting_has_help_and_words_for_each_value(name):
    assert description("table settings", name)
    values = {made(hints(HouseRules)[name], None, variant) for variant in range(9)} | {getattr(HouseRules(), name)}
    assert len({tuple(narration.settings(HouseRules(**{name: value}))) for value in values}) == len(values) > 1


def test_every_field_of_a_sheet_has_a_label():
    assert all(has_variant("stat-label", name) for name in set(names(Combatant)) - {"id", "side"})


def test_every_field_of_a_sheet_can_be_typed():
    """Items have commands of their own."""
    wanted = set(names(Sheet)) - {"items"}
    assert not wanted - set(names(Stats)), "give it a field of Stats, in bot/features/sheets/actions/stats.py"
    assert not wanted - {"name", *FOE_STATS.split()}, "give it an option, in bot/features/options.py"


@pytest.mark.parametrize("name", names(HouseRules))
def test_every_setting_is_read_somewhere(name):
    sources = (path.read_text(encoding="utf-8") for top in ("bot", "u13core") for path in (ROOT / top).rglob("*.py"))
    assert any(f"rules.{name}" in source for source in sources), "nothing reads it"


def test_a_button_refuses_to_lose_a_field():
    with pytest.raises(TypeError, match="not in its `button`"):
        button_ids.write(MakeAttack(say="For the king"))


async def test_a_request_that_only_looks_cannot_tell_of_a_change(database_url):
    class Pretend(Query):
        async def run(self, ctx):
            return ctx.card()

    game = Game(Settings(database_url=database_url, _env_file=None), None)
    await housekeeping.open_database(game)
    async with game.database:
        with pytest.raises(AssertionError, match="make the request an Action"):
            await game.perform(Caller(1, 1, 1), Pretend())


def test_every_help_topic_has_a_title_and_a_page():
    assert all(catalog.load().selectors(key)["topic"] == set(TOPICS) for key in ("help-title", "help-page"))


def twice(values):
    return [value for value, count in Counter(values).items() if count > 1]
