from dataclasses import replace

import pytest

from bot.ui.words import say
from tests.core.tabletop import HERO, Tabletop
from u13core.bestiary import BESTIARY
from u13core.combatant import Armor, Beast
from u13core.errors import RuleError
from u13core.moves import rounds
from u13core.plans import Change, Group, Plan, Stat, bring_in, read_foes

OWN = ["Ogre", "Wolf", "Harpy", "Boss", "Man at arms", "Smith and son", "Ulf, the bold", "7 Sins", "Agent 47", "Ant"]
BEASTS = [*BESTIARY, *map(Beast, [*OWN, "Xorn", "Mouse", "Mous"]), Beast("Goblin", count=4)]


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("3 giant rats, Ogre", "3 Giant rat|1 Ogre"),
        ("Three rats, an ogre and a TROLL.", "3 Rat|1 Ogre|1 Troll"),
        (
            "2x ogre; 3 × Troll + rat x4 & minion (5), Villain: 2, alien 6",
            "2 Ogre|3 Troll|4 Rat|5 Minion|2 Villain|6 Alien",
        ),
        ("2 wolves, 2 harpies, 2 bosses, 2 men at arms", "2 Wolf|2 Harpy|2 Boss|2 Man at arms"),
        ("goblins, ,", "4 Goblin"),
        ("a goblin, ant, 2 xorns, 3minions", "1 Goblin|1 Ant|2 Xorn|3 Minion"),
        ("2 scorp, drag", "2 Scorpion|1 Dragon"),
        ("Ogre, 2 ogres", "3 Ogre"),
        ("2 Smith and son, Ulf, the bold, and Ogre", "2 Smith and son|1 Ulf, the bold|1 Ogre"),
        ("7 Sins, 2 7 Sins, Agent 47, Agent 47 x2", "3 7 Sins|3 Agent 47"),
        ("mous, mouse", "1 Mous|1 Mouse"),
        ("３ rats，Ogre", "3 Rat|1 Ogre"),
    ],
)
def test_foes_are_read_as_people_list_them(typed, read):
    assert "|".join(f"{group.count} {group.beast.name}" for group in read_foes(typed, BEASTS)) == read


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("2 trols", "Did you mean Troll?"),
        ("0 ogres", "must be 1 or more"),
        ("-2 ogres", "must be 1 or more"),
        ("30 rats, 20 ogres", "from 1 to 49 foes"),
        (",", "from 1 to 49 foes"),
        ("2 g", "could be Giant rat or Goblin"),
        (", ".join([*OWN, "Rat"]), "10 kinds"),
    ],
)
def test_other_lists_are_refused(typed, why):
    with pytest.raises(RuleError) as refusal:
        Plan("Plan", read_foes(typed, BEASTS)).validate()
    assert why in say(refusal.value)


@pytest.mark.parametrize(
    ("pieces", "by", "values"),
    [((2, 1), 1, [3, 1]), ((1, 2), -2, [0, 1]), ((1,), -5, [0]), ((), 2, [2]), ((), -1, []), ((99,), 1, [99])],
)
def test_tuned_armor_stays_on_its_pieces(pieces, by, values):
    beast = Beast("Ogre", armor=tuple(Armor(f"Piece {value}", value) for value in pieces))
    assert [piece.value for piece in Group(beast, armor=by).sheet.armor] == values


def test_tuning_outlasts_a_change_to_the_entry_and_stays_within_limits():
    ogre = Beast("Ogre", fighting=1, safe_boxes=6)
    plan = Plan("Cave", (Group(ogre),)).changed([Change(0, Stat.FIGHTING, 1), Change(0, Stat.SAFE_BOXES, -4)])
    sheet = plan.following([replace(ogre, name="OGRE", fighting=3, safe_boxes=3, doubled=2)]).foes[0].sheet
    assert (sheet.fighting, sheet.safe_boxes) == (4, 2)


@pytest.mark.parametrize(("hidden", "foes"), [(None, [True, False]), (True, [True, True]), (False, [False, False])])
def test_a_plan_hides_its_foes_and_never_its_allies(hidden, foes):
    beasts = Beast("Spy", hidden=True), Beast("Ogre"), Beast("Guide", ally=True)
    plan = Plan("Cave", (*map(Group, beasts), Group(Beast("Left out"), 0)), hidden)
    top = Tabletop(HERO).do(rounds.start).do(bring_in, plan)
    assert [npc.hidden for npc in top.table.npcs] == [*foes, False]
