import json
import random
from contextlib import suppress

import pytest

from bot.exchange import (
    MAX_BEASTS,
    MAX_BYTES,
    MAX_CHARACTERS,
    describe,
    read_file,
    renumbered,
    write_bestiary,
    write_characters,
    write_table,
)
from bot.ui.words import say
from tests.exchange.tables import FIXTURES, played, played_at_random, refused
from u13core.combatant import Beast, Combatant
from u13core.errors import RuleError
from u13core.moves import thirteens
from u13core.visibility import view

TABLE = (FIXTURES / "table.json").read_text(encoding="utf-8")
GONE = object()


def edited(path, value, text=TABLE):
    document = holder = json.loads(text)
    *steps, last = [int(step) if step.isdigit() else step for step in path.split("/")]
    for step in steps:
        holder = holder[step]
    if value is GONE:
        del holder[last]
    else:
        holder[last] = value
    return json.dumps(document).encode()


@pytest.mark.parametrize(
    "data",
    [
        *(TABLE.encode(encoding) for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")),
        TABLE.replace("\n", "\r\n").encode(),
        json.dumps(json.loads(TABLE), sort_keys=True, separators=(",", ":")).encode(),
        json.dumps(json.loads(TABLE, parse_int=float)).encode(),
        json.dumps(json.loads(TABLE, parse_int=str)).encode(),
        f"```json\n{TABLE}```\n".encode(),
        edited("kind", "Table"),
        edited("combatants/3/status", " RETREATING "),
        edited("combatants/0/name", " \u202eHero\n"),
    ],
    ids=lambda _: "",
)
def test_json_reads_the_same_however_it_was_saved(data):
    assert read_file(data, "message.txt") == read_file(TABLE.encode(), "table.json")


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        ("format", "other", "not an Unlucky 13 file"),
        ("version", 99, "version 99 .* upgrade"),
        ("version", GONE, "version is missing"),
        ("kind", "personal", "/privacy export.* /export"),
        ("kind", ["table"], "kind should be"),
        ("combatants/0", 1, "number 1 should be an object"),
        ("encounter", None, "needs an encounter"),
        ("combatants/0/name", "\u200b", "name should not be blank"),
        ("combatants/0/fightng", 2, "“Hero”: fightng is not a key"),
        ("combatants/0/fighting", True, "whole number"),
        ("combatants/0/fighting", 100, "“Hero”: Fighting must be from -99 to 99"),
        ("combatants/0/player", str(2**63), "Discord user id"),
        ("combatants/0/player", 4611686018427388000, "Discord user id in quotes"),
        ("combatants/0/hidden", True, "cannot be hidden"),
        ("combatants/0/side", "foes", "has a player"),
        ("combatants/0/armor_value", 5, "adds up to 2"),
        ("combatants/0/out", True, "does not agree"),
        ("combatants/1/id", 1, "Two combatants have the id 1"),
        ("combatants/1/wounds/0/box", 4, "do not fit the meter"),
        ("combatants/1/wounds/0/box", GONE, "“Jalice” > wounds > number 1: box is missing"),
        ("combatants/3/name", "SCORPION", "in the file twice"),
        ("bystanders/0/player", None, "must be a player's character"),
        ("bad_things", [], "must be a player's character with a part"),
        ("bad_things/0/combatant", None, "either a combatant or a guest"),
        ("encounter/roles/0/target", 99, "Role number 1: No combatant has the id 99"),
        ("encounter/attacks/0/attacker", 1, "Only a foe"),
        ("encounter/attacks/0/target", 4, "cannot attack"),
        ("encounter/attacks/0/weapon", None, "needs a weapon"),
        ("thirteens/0/check/dice", [7, 7, 9], "make 14, not 13"),
        ("thirteens/0/check/dice", [6, 7], "takes 3 dice"),
        ("thirteens/0/other", None, "needs “other”"),
        ("thirteens/0/other", 2, "against a foe"),
        ("thirteens/0/wounds", [{"box": 1, "value": 1}], "takes no “wounds”"),
        ("thirteens", json.loads(TABLE)["thirteens"] * 2, "two open 13s"),
        ("away", [{"player": "1"}] * 2, "away twice"),
    ],
    ids=lambda value: value if isinstance(value, str) and value.isascii() else "",
)
def test_a_table_that_could_not_be_played_is_refused_with_the_cause(path, value, message):
    with refused(message):
        read_file(edited(path, value), "table.json")


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "empty"),
        (TABLE.encode()[:200], "cut short at line"),
        (TABLE.encode() + b"\xff", "UTF-8|broken"),
        (b"[]", "not an Unlucky 13 file"),
        (b'{"version": 1, "version": 1}', "given twice"),
        (b" " * (MAX_BYTES + 1), "over 4 MB"),
        (b"[" * 21 + b"]" * 21, "20 levels"),
        (b"[" * 100_000, "20 levels"),
        (b"[" + b"{}," * 200_000 + b"1]", "250,000 values"),
        (b"[" + b"1" * 5000 + b"]", "digits long"),
        (write_bestiary([]), "nothing to import"),
        (write_characters([]), "nothing to import"),
        (write_bestiary([Beast("Rat"), Beast("RAT")]), "twice"),
        (edited("beasts", [{"name": "Rat"}] * (MAX_BEASTS + 1), write_bestiary([])), "more than the 500"),
        (edited("characters", [{"name": "Al"}] * (MAX_CHARACTERS + 1), write_characters([])), "more than the 50 "),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_broken_or_outsized_file_is_refused(data, message):
    with refused(message):
        read_file(data, "export.json")


def test_files_at_the_limits_are_read():
    beasts = tuple(Beast(f"Rat {n}") for n in range(MAX_BEASTS))
    characters = tuple(Combatant(f"Al {n}") for n in range(MAX_CHARACTERS))
    assert read_file(write_bestiary(beasts), "b.json").beasts == beasts
    assert read_file(write_characters(characters), "c.json").characters == characters


def paths(value, prefix=""):
    inner = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for key, item in inner:
        yield f"{prefix}{key}", item
        yield from paths(item, f"{prefix}{key}/")


def is_usable(data, filename):
    """False for a file that is refused. One that is accepted can be described, exported and played on."""
    try:
        contents = read_file(data, filename)
    except RuleError as error:
        assert len(say(error)) < 2000
        return False
    assert all(say(line).encode() for line in describe(contents))
    if contents.table:
        table = renumbered(contents.table, {c.id: c.id + 100 for c in contents.table.characters}, 50)
        again = write_table(view(table, gm=True))
        assert write_table(view(read_file(again, filename).table, gm=True)) == again
        for thirteen in table.open_thirteens:
            with suppress(RuleError):
                played(table, lambda play, thirteen=thirteen: thirteens.answer(play, thirteen, accept=False))
        assert write_table(view(played_at_random(len(data), 5, table)))
    return True


@pytest.mark.parametrize(
    ("name", "tries"),
    [
        ("table.json", 300),
        ("characters.json", 100),
        ("bestiary.json", 100),
        ("table.v2.json", 100),
        ("bestiary.v2.json", 100),
    ],
)
def test_a_mutated_document_is_usable_or_refused(name, tries):
    rng, text = random.Random(13), (FIXTURES / name).read_text(encoding="utf-8")
    places = list(paths(json.loads(text)))
    odd = [GONE, None, True, -1, 0, 2, 3, 13, 2.5, 10**30, float("nan"), "", "\ud800", "x" * 500, "rest", [], {}]
    accepted = [
        is_usable(edited(rng.choice(places)[0], rng.choice([rng.choice(odd), rng.choice(places)[1]]), text), name)
        for _ in range(tries)
    ]
    assert 0 < sum(accepted) < tries


@pytest.mark.parametrize("name", ["table.json", "bestiary.csv"])
def test_mutated_bytes_are_usable_or_refused(name):
    rng, accepted = random.Random(13), []
    for _ in range(80):
        data = bytearray((FIXTURES / name).read_bytes())
        at = rng.randrange(len(data))
        data[at : at + rng.choice([0, 1, 30])] = rng.choice([rng.randbytes(2), b'"', b",", b"\n", b" ", b"9", b""])
        accepted.append(is_usable(bytes(data), name))
        assert not is_usable(rng.randbytes(at % 20), name)
    assert 0 < sum(accepted) < len(accepted)


@pytest.mark.parametrize(
    ("name", "path", "change"),
    [("table.json", "combatants/2", {"side": "party"}), ("bestiary.json", "beasts/0", {"ally": True})],
)
def test_a_hidden_ally_is_refused_but_one_in_a_file_of_version_1_comes_into_the_open(name, path, change):
    document = json.loads((FIXTURES / name).read_bytes())
    key, place = path.split("/")
    document[key][int(place)] |= {**change, "hidden": True}
    if key == "combatants":
        document["encounter"]["attacks"], document["thirteens"] = [], []
    contents = read_file(json.dumps(document).encode(), name)
    scorpion = (contents.beasts or contents.table.npcs)[0]
    assert (scorpion.name, scorpion.hidden) == ("Scorpion", False)
    assert "Scorpion is a hidden ally in the file" in say(contents.notes[0])
    with refused("Scorpion .* cannot be hidden"):
        read_file(json.dumps(document | {"version": 2}).encode(), name)
