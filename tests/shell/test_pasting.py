"""The token's prompt in the classic Windows console, where a hidden prompt gets the paste key and not the text."""

from pathlib import Path

import pytest

from bot.operate.first_run import ask_for_token

TOKEN = "MTIz.Gabcde.made-up_secret"


@pytest.mark.parametrize("key", ["\x16", "\x16\x16", "\xe0R"], ids=["Ctrl+V", "twice", "Shift+Insert"])
def test_the_paste_key_brings_a_prompt_that_takes_it(monkeypatch, capsys, key):
    monkeypatch.setattr("getpass.getpass", lambda _: key)
    monkeypatch.setattr("builtins.input", lambda _: TOKEN)
    assert ask_for_token("stop") == TOKEN
    assert Path(".env").read_text() == f"DISCORD_TOKEN={TOKEN}\n"
    assert "not a bot's token" not in capsys.readouterr().out


def test_a_right_click_after_the_paste_key_is_taken(monkeypatch):
    monkeypatch.setattr("getpass.getpass", lambda _: f"\x16{TOKEN}")
    assert ask_for_token("stop") == TOKEN
