import io
import re
import sys
from pathlib import Path

import pytest

from bot.locales import Voice
from bot.playground import demo
from bot.playground.scenes import SCENES, Scene
from tests.harness import Dice


def left_standing(printed):
    return set(re.search(r"^The demo is over. Left standing: (.*)\.$", printed, re.MULTILINE)[1].split(", "))


def test_the_demo_plays_to_the_end_and_leaves_the_real_database_alone(shell):
    Path(".env").write_text("DATABASE_URL=sqlite:///real.db\n")
    ended = shell("demo", BACKUP_DIR="backups", BACKUP_KEEP=1, SHARD_COUNT="many")
    assert (ended.code, ended.err) == (0, "")
    standing = left_standing(ended.out)
    assert standing <= {"Hero", "Jalice"} or standing == {"Scorpion"}
    assert [path.name for path in Path().iterdir()] == [".env"]


async def test_thirteens_are_answered_both_ways_on_a_console_with_only_ascii(monkeypatch):
    monkeypatch.setattr(sys, "stdout", console := io.TextIOWrapper(io.BytesIO(), "ascii", write_through=True))
    dice = Dice()
    dice.loaded.extend([1, 6, 7, 1, 1, 6, 7])  # Hero's 13 and its harmless damage, then Jalice's 13
    dice.seed(1)
    await demo.play(SCENES["scorpion"], dice)
    printed = console.buffer.getvalue().decode()
    for line in ("> Ann presses Accept Bad Thing", "> GM chooses Lose Leather", "> Bob presses Take the failure"):
        assert line in printed
    assert "6, 7 (not 1) = Unlucky 13" in printed
    assert "[A][A][A][ ][ ][ ][!]" in printed


async def test_players_with_two_characters_say_who_attacks_whom(capsys):
    dice = Dice()
    dice.seed(1)
    await demo.play(Scene("The brawl", re.sub("Minion count:8|Troll", "Rat count:2", SCENES["big"].script)), dice)
    printed = capsys.readouterr().out
    assert re.search("> Ann (presses|chooses) .*Rat", printed)
    assert left_standing(printed) <= {"Hero", "Jalice", "Brann", "Wren"}


@pytest.mark.parametrize(
    ("language", "pressed"),
    [("es", "pulsa Atacar"), ("de", "drückt Angreifen"), ("fr", "appuie sur Attaquer"), ("pt-BR", "aperta Atacar")],
)
async def test_the_demo_plays_in_each_language(capsys, language, pressed):
    dice = Dice()
    dice.seed(1)
    await demo.play(SCENES["scorpion"], dice, Voice(language))
    printed = capsys.readouterr().out
    assert f"> Ann {pressed}" in printed
    assert not re.search(r"\b(presses|chooses|types|is over|wound|Next)\b", printed)


async def test_the_demo_plays_in_words_only(capsys):
    dice = Dice()
    dice.seed(1)
    await demo.play(SCENES["scorpion"], dice, Voice(words_only=True))
    printed = capsys.readouterr().out
    fight = printed[printed.index("> Ann presses Attack") :]
    assert left_standing(fight)
    assert not re.search("[🎲⬜❌🛡💀]", fight)
