import json
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.exchange import describe, read_file, renumbered, write_bestiary, write_campaign, write_characters, write_table
from bot.exchange.layout import VERSION
from bot.ui.words import say
from tests.exchange.tables import (
    FIXTURES,
    HERO,
    JALICE,
    KENJI,
    SCORPION,
    ambush,
    evening,
    played,
    played_at_random,
    refused,
)
from u13core.bestiary import BESTIARY
from u13core.combatant import Armor, Beast, Skill, Status, Weapon
from u13core.meter import Wound
from u13core.moves import sheets, thirteens
from u13core.pending import Who
from u13core.table import Table
from u13core.visibility import view


def exported(table):
    return write_table(view(table, gm=True))


def fixture(name):
    return read_file((FIXTURES / name).read_bytes(), name)


def brought_home(table):
    """The table through a file, with its characters' ids as they were."""
    arrived = read_file(exported(table), "table.json").table
    ids = {character.owner: character.id for character in table.characters}
    return renumbered(arrived, {character.id: ids[character.owner] for character in arrived.characters}, 1000)


@settings(max_examples=50, derandomize=True, deadline=None, database=None)
@given(st.integers(0, 10**6), st.integers(20, 80))
def test_export_import_export_is_the_identity_and_loses_nothing(seed, moves):
    table = played_at_random(seed, moves)
    if table.encounter:  # a first round may share its number with the encounter, and a file holds neither
        table = replace(table, encounter=replace(table.encounter, id=10**6))
    restored = brought_home(table)
    assert exported(restored) == exported(table)

    before = view(renumbered(table, {c.id: c.id for c in table.characters}, 1000), gm=True)
    after = view(restored, gm=True)
    assert set(after.others) == set(before.others)
    assert replace(after, encounter=None, others=()) == replace(before, encounter=None, others=())
    if before.encounter:
        assert replace(after.encounter, roles={}) == replace(before.encounter, roles={})
        for id_ in before.by_id:
            role = before.encounter.role(id_)
            assert after.encounter.role(id_) == (role if role.target in before.by_id else replace(role, target=None))


def test_an_open_ask_goes_on_after_an_import():
    table = brought_home(evening())
    (ask,), thirteen = table.asks, table.open_thirteens[-1]
    assert (thirteen.ask, ask.against) == (ask.id, Who.of(table.npcs[-2]))
    after = played(table, lambda play: thirteens.answer(play, thirteen, accept=True))
    assert after.asks[0].asked[0].passed is True


def test_one_who_flees_does_so_in_that_fight_alone():
    table = brought_home(evening())
    assert table.get(JALICE.id).status is Status.ACTIVE
    assert table.in_this_fight(table.get(JALICE.id)).status is Status.RETREATING


def test_the_keys_that_scripts_rely_on():
    document = json.loads(exported(ambush()))
    jalice = document["combatants"][1]
    assert (document["format"], document["version"], document["encounter"]["round"]) == ("unlucky13", VERSION, 2)
    assert (jalice["name"], jalice["armor_value"], jalice["out"]) == ("Jalice", 2, False)
    assert jalice["wounds"] == [{"box": 6, "value": 5, "treated": False}]
    assert document["combatants"][0]["player"] == "4611686018427387905"


def test_the_party_is_listed_between_fights():
    document = json.loads(exported(Table((HERO, KENJI), party=(HERO.id,))))
    assert document["encounter"] is None
    assert [combatant["name"] for combatant in document["combatants"]] == ["Hero"]


def test_renumbering_leaves_no_old_id_and_gives_none_twice():
    arrived = fixture("table.json").table
    table = renumbered(arrived, {character.id: character.id + 70 for character in arrived.characters}, 500)
    waiting = (*table.open_thirteens, *table.bad_things, *table.attacks)
    ids = [table.fight.id, table.fight.round_id, *(-npc.id for npc in table.npcs), *(item.id for item in waiting)]
    assert sorted(ids) == list(range(500, table.next_id))
    assert table.character_ids == {71, 72, 76}


def test_renumbering_carries_a_new_name_into_what_is_open():
    table = ambush()
    renamed = replace(table, characters=tuple(replace(c, name=f"{c.name} 2") for c in table.characters))
    assert renumbered(renamed, {c.id: c.id for c in table.characters}, 1).open_thirteens[0].who.name == "Hero 2"


def test_a_player_sees_the_same_file_whatever_a_hidden_foe_keeps_secret():
    def seen(foe, wound):
        table = ambush(replace(foe, hidden=True))
        table = played(table, lambda play: sheets.add_wound(play, table.npcs[0].id, wound))
        return write_table(view(table, user=HERO.owner)), exported(table)

    other = Beast("Scorpion", 7, 5, (Weapon("Acid", 9, major=True),), (Armor("Plates", 1),), (Skill("Dig", 2),), 9, 2)
    (public, full), (other_public, other_full) = seen(SCORPION, 4), seen(replace(other, regenerates=True), 2)
    assert public == other_public
    assert full != other_full
    assert json.loads(public)["combatants"][2]["look"] == "bleeding"
    with refused("ask the GM to export"):
        read_file(public, "table.json")


def test_a_secret_13_is_in_its_own_players_file_only():
    table = played(ambush(), lambda play: thirteens.check(play, Who.of(JALICE), "Lie", dice=(6, 7), secret=True))
    assert b"Lie" in write_table(view(table, user=JALICE.owner))
    assert b"Lie" not in write_table(view(table, user=HERO.owner))


def test_characters_travel_with_their_wounds_and_without_their_owners():
    characters = ambush().characters
    contents = read_file(write_characters(characters), "characters.json")
    assert contents.characters == tuple(replace(character, id=0, owner=None) for character in characters)


def test_a_bestiary_travels_whole():
    beasts = (*BESTIARY, Beast("Dog", count=3, ally=True, hidden=False), Beast("Shade", hidden=True))
    assert read_file(write_bestiary(beasts), "bestiary.json").beasts == beasts


def holds(new, old):
    if isinstance(old, dict):
        return all(key in new and holds(new[key], value) for key, value in old.items())
    return len(new) == len(old) and all(map(holds, new, old)) if isinstance(old, list) else new == old


@pytest.mark.parametrize("path", sorted(FIXTURES.glob("*.json")), ids=lambda path: path.name)
def test_a_file_of_any_version_is_exported_again_with_every_key_that_it_had(path):
    contents = fixture(path.name)
    if contents.story:
        again, *_ = write_campaign(view(contents.table, gm=True), contents.roster, contents.story)
    elif contents.table:
        again = exported(contents.table)
    elif contents.characters:
        again = write_characters(contents.characters)
    else:
        again = write_bestiary(contents.beasts, contents.plans)
    assert holds(json.loads(again), json.loads(path.read_bytes()) | {"version": VERSION})


def test_each_version_has_its_examples():
    found = {(each["kind"], each["version"]) for each in (json.loads(p.read_bytes()) for p in FIXTURES.glob("*.json"))}
    assert found - {("campaign", 3)} == {
        (kind, n + 1) for kind in ("table", "characters", "bestiary") for n in range(VERSION)
    }


def test_the_released_table_opens_and_its_13_can_be_answered():
    table = fixture("table.json").table
    after = played(table, lambda play: thirteens.answer(play, table.open_thirteens[0], accept=True))
    assert (after.open_thirteens, len(after.bad_things), after.fight.role(1).tally.dodges) == ((), 2, 1)


def described(name):
    return [say(line) for line in describe(fixture(name))]


def test_the_released_table_is_described_in_full():
    text = "\n".join(described("table.json"))
    assert "- Hero: fighting 1; agility 0; weapons Sword 4; armor Leather 2, Shield 1 dropped; safe_boxes 11" in text
    assert "wounds box 6 value 5; conditions Numb arm step -1 scope attack rounds 2" in text
    assert "- Ambush at the café: round 2; first party" in text
    assert "attacks attacker 3 target 2 weapon Claw 2" in text
    assert "dice 6, 7, 9 dropped 2 real_dice" in text
    assert all(f"\n{key}:\n- " in text for key in ("bystanders", "thirteens", "bad_things", "away", "house_rules"))


def test_the_released_characters_open():
    contents = fixture("characters.json")
    assert [character.name for character in contents.characters] == ["健二", "Jalice", "Hero"]
    assert contents.characters[1].wounds == (Wound(6, 5),)
    assert described("characters.json")[0] == "3 characters:"


def test_the_released_bestiaries_open_and_agree():
    contents = fixture("bestiary.json")
    assert contents == fixture("bestiary.csv")
    assert contents.beasts[0] == replace(SCORPION, hidden=False)
    assert described("bestiary.csv")[2] == (
        "- Goblin raider: fighting -1; agility 1; weapons Spear 2; armor Armor 1; skills Stealth 2; safe_boxes 4; "
        "count 3"
    )
