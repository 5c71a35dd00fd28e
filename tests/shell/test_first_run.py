"""`unlucky13 run` with no token, as a real process on a real pseudo-terminal. Connecting is replaced."""

import base64
import os
import select
import stat
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

termios = pytest.importorskip("termios")
TOKEN = f"{base64.b64encode(b'1234567890123456789').decode().rstrip('=')}.Gabcde.made-up_secret"
PROGRAM = f"""
import logging, os, signal, sys
from bot import cli
from bot.operate import running

async def connect(settings, token, stop):
    logging.error("would connect with %s, the right one: %s", token, token == {TOKEN!r})

if os.isatty(1):
    os.login_tty(os.dup(1))
signal.signal(signal.SIGINT, signal.default_int_handler)  # a shell has its background jobs ignore it
running.run = connect
running.ask_before_starting_afresh = lambda *_: None
cli._playground = lambda **_: print("would open the playground") or 0
sys.exit(cli.main(sys.argv[1:]))
"""
COMMAND = [sys.executable, "-c", PROGRAM, "run"]


@pytest.fixture(autouse=True)
def _this_checkout(monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[2]))


def at_a_terminal(*answers, flags=("--or-playground",)):
    """Give each answer at its prompt. Returns the exit code and all that the screen showed."""
    keyboard, terminal = os.openpty()
    child = subprocess.Popen([*COMMAND, *flags], stdin=terminal, stdout=terminal, stderr=terminal)
    os.close(terminal)
    screen, asked = "", 0
    try:
        with suppress(OSError):  # how Linux says that the other end has closed
            while select.select([keyboard], [], [], 60)[0] and (more := os.read(keyboard, 4096)):
                screen += more.decode()
                if screen.count("press Enter to") > asked:
                    os.write(keyboard, answers[asked].encode(errors="surrogateescape"))
                    asked += 1
        assert asked == len(answers)
        code = child.wait(10)
        assert termios.tcgetattr(keyboard)[3] & termios.ECHO
        return code, screen
    finally:
        child.kill()
        os.close(keyboard)


def test_a_token_is_taken_unseen_saved_privately_and_not_asked_for_again():
    code, screen = at_a_terminal("the-client-secret\n", f" Bot {TOKEN} \n")
    assert code == 0
    assert "three parts" in screen
    assert "https://discord.com/oauth2/authorize?client_id=1234567890123456789&scope=bot+applications" in screen
    assert "would connect with [hidden], the right one: True" in screen
    assert "secret" not in screen
    assert Path(".env").read_text() == f"DISCORD_TOKEN={TOKEN}\n"
    assert stat.S_IMODE(Path(".env").stat().st_mode) == 0o600
    assert "the right one: True" in at_a_terminal()[1]


def test_a_paste_that_is_not_even_text_is_asked_for_again():
    code, screen = at_a_terminal("caf\udce9\n", f"{TOKEN}\n")
    assert (code, "three parts" in screen, "Traceback" in screen) == (0, True, False)


def test_other_settings_stay_and_their_file_becomes_private():
    Path(".env").write_text("\ufeffDISCORD_TOKEN=\n# Café\nBACKUP_KEEP=7", encoding="utf-8")
    Path(".env").chmod(0o644)
    assert at_a_terminal(f'DISCORD_TOKEN="{TOKEN}"\n')[0] == 0
    assert Path(".env").read_text(encoding="utf-8") == f"DISCORD_TOKEN={TOKEN}\n# Café\nBACKUP_KEEP=7"
    assert stat.S_IMODE(Path(".env").stat().st_mode) == 0o600


@pytest.mark.parametrize(
    ("key", "flags", "code", "said"),
    [
        ("\n", ["--or-playground"], 0, "would open the playground"),
        ("\x04", [], 1, "DISCORD_TOKEN is not set"),
        ("\x03", ["--or-playground"], 130, ""),
    ],
)
def test_declining_saves_nothing(key, flags, code, said):
    ended, screen = at_a_terminal(key, flags=flags)
    assert (ended, said in screen, "Traceback" in screen) == (code, True, False)
    assert not list(Path().iterdir())


def test_nothing_is_asked_without_a_terminal():
    ended = subprocess.run([*COMMAND, "--or-playground"], input=TOKEN, capture_output=True, text=True, timeout=60)
    assert "would open the playground" in ended.stdout
    assert "Paste" not in ended.stdout + ended.stderr
    assert not list(Path().iterdir())
