import os
import re
import shutil
import subprocess
import sys
import time
import tomllib
from pathlib import Path

import pytest

from bot.settings import Settings
from bot.storage.database import Database

ROOT = Path(__file__).parents[2]


def test_the_version_is_printed_without_loading_the_bot():
    command = [sys.executable, "-X", "importtime", "-m", "bot", "--version"]
    ended = subprocess.run(command, capture_output=True, text=True, check=True, cwd=ROOT)
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    assert ended.stdout == f"unlucky13 {version}\n"
    loaded = set(re.findall(r"\| +(\S+)$", ended.stderr, re.MULTILINE))
    assert "bot.cli" in loaded
    assert not loaded & {"discord", "sqlalchemy", "simcord", "PIL"}


def test_no_command_lists_them_all(shell):
    listed = set(re.findall(r"^    (\S+)", shell().out, re.MULTILINE))
    assert listed >= {"run", "playground", "demo", "check-file", "health", "backup", "restore", "doctor"}


@pytest.mark.parametrize(
    ("setting", "value", "said"),
    [
        ("BOARD_DELAY", "soon", "BOARD_DELAY: "),
        ("SHARD_IDS", "0,1", "SHARD_IDS needs SHARD_COUNT"),
        ("DATABASE_URL", "mysql://me:hunter2@localhost/u13", "DATABASE_URL: must look like"),
        ("DATABASE_URL", "sqlite://u13.db", "DATABASE_URL: needs three slashes"),
    ],
)
def test_a_wrong_setting_is_named_and_not_quoted(shell, setting, value, said):
    line = shell("run", **{setting: value}).line
    assert said in line
    assert value not in line


def test_an_env_file_in_another_encoding(shell):
    Path(".env").write_text("DISCORD_TOKEN=abc", encoding="utf-16")
    assert "Save it as UTF-8" in shell("run").line


def test_trouble_with_the_database_is_one_line(shell):
    assert "no database" in shell("backup").line


def test_check_file_needs_no_settings(shell):
    Path("foes.csv").write_text("Name;Fighting\nOgre;2\n")
    ended = shell("check-file", "foes.csv", BOARD_DELAY="soon")
    assert ended.code == 0
    assert ended.out.startswith("A bestiary of 1 entry:\n- Ogre")


def test_check_file_refuses(shell):
    Path("foes.xlsx").write_bytes(b"PK\x03\x04")
    assert "Save the sheet as CSV" in shell("check-file", "foes.xlsx").line
    assert "missing.csv cannot be read" in shell("check-file", "missing.csv").line


def test_health_goes_by_the_age_of_the_file(shell):
    assert "HEALTH_FILE is not set" in shell("health").line
    assert "not running" in shell("health", HEALTH_FILE="health").line
    Path("health").touch()
    assert shell("health", HEALTH_FILE="health").code == 0
    os.utime("health", (time.time() - 600,) * 2)
    assert "last reported" in shell("health", HEALTH_FILE="health").line


@pytest.mark.parametrize("command", ["demo", "playground"])
def test_without_the_playground_extra(shell, monkeypatch, command):
    for name in ("browsing", "demo", "simcord_internals", "simulated_discord"):
        monkeypatch.delitem(sys.modules, f"bot.playground.{name}", raising=False)
        monkeypatch.delattr(f"bot.playground.{name}", raising=False)
    monkeypatch.setitem(sys.modules, "simcord", None)
    assert 'pip install ".[playground]"' in shell(command).line


@pytest.mark.parametrize("file", [".env.example", "docs/hosting.md"])
def test_every_setting_is_documented(file):
    words = set(re.findall(r"\w+", (ROOT / file).read_text(encoding="utf-8")))
    assert {name.upper() for name in Settings.model_fields} <= words


def test_the_example_settings_change_nothing():
    shutil.copy(ROOT / ".env.example", ".env")
    assert Settings() == Settings(_env_file=None)


def test_constraints_hold_only_exact_versions():
    _comment, *pins = (ROOT / "constraints.txt").read_text().splitlines()
    assert [pin for pin in pins if not re.fullmatch(r"[\w.-]+==[\w.]+( ; [^/@]+)?", pin)] == []


def test_a_tilde_in_an_env_file_is_the_home_folder(monkeypatch, tmp_path):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    Path(".env").write_text("DATABASE_URL=sqlite:///~/u13.db\nBACKUP_DIR=~/kept\nHEALTH_FILE=~/health\n")
    settings = Settings()
    assert Database(settings.database_url).file == tmp_path / "u13.db"
    assert (settings.backup_dir, settings.health_file) == (tmp_path / "kept", tmp_path / "health")


def test_restoring_a_file_that_is_no_backup_does_not_blame_the_database(shell):
    Path("notes.json").write_text("{}" * 500)
    line = shell("restore", "notes.json").line
    assert ("notes.json is damaged" in line, "The database is damaged" in line) == (True, False)
