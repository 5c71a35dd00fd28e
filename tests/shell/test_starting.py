"""What `run` checks before it connects."""

import sys
from pathlib import Path

import discord
import pytest

from tests.shell.test_running import run, service  # noqa: F401

# ruff: noqa: F811


@pytest.mark.parametrize(
    ("line", "fix"),
    [
        ("DATABASE_URL: sqlite:///mine.db", "Write DATABASE_URL=value"),
        ("BACKUPS_KEEP=7", "Did you mean BACKUP_KEEP?"),
        ("BACKUP_KEEP=seven", "valid integer"),
        ("UNDO_DAYS=30", "another value on line 1"),
    ],
)
def test_a_mistake_in_the_file_stops_it_with_the_line_and_the_fix(run, service, shell, line, fix):
    Path(".env").write_text(f"UNDO_DAYS=9\n{line}\n")
    for ended in (run(), shell("restore", "any.db"), shell("erase", 13)):
        assert ("Line 2 of .env" in ended.line, fix in ended.line) == (True, True)
    assert (service.logins, list(Path().iterdir())) == (0, [Path(".env")])


def test_a_database_in_memory_is_refused(run, service):
    assert ("names no file" in run(DATABASE_URL="sqlite:///").line, service.logins) == (True, 0)


def test_another_programs_names_are_left_alone(run):
    Path(".env").write_text("WEATHER_API_KEY=abc\nTZ: Europe/Oslo\n")
    assert run(LOGLEVEL="info").code == 0


def test_under_compose_a_misspelled_name_arrives_in_the_environment(shell, service):
    assert "--strict-environment" in (Path(__file__).parents[2] / "docker-compose.yml").read_text()
    assert "Did you mean BACKUP_KEEP?" in shell("run", "--strict-environment", BACKUPS_KEEP=7).line


def test_it_names_its_database_and_says_when_that_is_new(run, shell):
    file = Path("u13.db").resolve()
    Path("backups").mkdir()
    Path("backups/u13-daily-20260301.db").write_bytes(b"the games")
    assert "there are backups of an earlier one" in shell("doctor").out
    said = run().out
    assert f"Making a new, empty database: {file}" in said
    (kept,) = Path("backups").glob("u13-before-new-database-*.db")
    assert (f"unlucky13 restore {kept.resolve()}" in said, kept.read_bytes()) == (True, b"the games")
    assert f"Using the database {file}" in run().out


@pytest.mark.parametrize(
    ("commands", "typed", "starts"), [(["roll"], [""], False), (["roll"], ["Y"], True), ([], [], True)]
)
def test_at_a_terminal_a_bot_that_has_run_before_asks_for_a_new_database(run, monkeypatch, commands, typed, starts):
    async def fetch_commands(_):
        return commands

    typed = list(typed)
    with monkeypatch.context() as patch:
        patch.setattr(discord.app_commands.CommandTree, "fetch_commands", fetch_commands)
        patch.setattr("builtins.input", lambda _: typed.pop())
        for stream in (sys.stdin, sys.stdout):
            patch.setattr(stream, "isatty", lambda: True)
        assert (run().code == 0, Path("u13.db").exists(), typed) == (starts, starts, [])
