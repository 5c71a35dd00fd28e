"""What `doctor` makes of a `.env` file."""

import re
from pathlib import Path

import pytest

SECRET = "MTIzNDU2Nzg5MDEyMzQ1Njc4.Gabcde.made-up_secret"


@pytest.fixture
def said(shell):
    def examine(text, **environment):
        Path(".env").write_bytes(text.encode())
        ended = shell("doctor", **environment)
        assert "made-up" not in (ended.out + ended.err).lower()
        return ended.code, re.findall(r"^.*(?:of \.env|The environment).*$", ended.out, re.MULTILINE)

    return examine


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("line", "fix"),
    [
        ("BACKUPS_KEEP=7", "BACKUPS_KEEP is not a setting, so it is ignored. Did you mean BACKUP_KEEP?"),
        (f"export discord-token={SECRET}", "Did you mean DISCORD_TOKEN?"),
        ("KEEP_BACKUPS=7", "Did you mean BACKUP_KEEP?"),
        ("BACKUP_FOLDER=kept", "Did you mean BACKUP_DIR?"),
        ("DATABASE_PATH=u13.db", "Did you mean DATABASE_URL?"),
        ("BACKUP_KEEP: 7", "Write BACKUP_KEEP=value"),
        ("BACKUP_KEEP:7", "Write BACKUP_KEEP=value"),
        ("set BACKUP_KEEP=7", "Write BACKUP_KEEP=value"),
        ("BACKUP KEEP=7", "is not NAME=value"),
        (f"DISCORD_TOKEN {SECRET}", "Write DISCORD_TOKEN=value"),
        (SECRET, "Write NAME=value"),
        (r'BACKUP_DIR="C:\bot\backups"', "backslashes of BACKUP_DIR into other characters. Leave the quotes out."),
        (r'BACKUP_DIR="C:\data\"', "Leave the quotes out"),
        (r"BACKUP_DIR='\\server\share'", "Leave the quotes out"),
        (r'DATABASE_URL="sqlite:///C:\new\u13.db"', "backslashes of DATABASE_URL"),
    ],
)
def test_a_faulty_line_is_named_with_its_fix(said, line, fix, newline):
    code, (finding,) = said(newline.join(["\ufeff# Mine", "UNDO_DAYS=9", "", "  ", line, ""]))
    assert code == 1
    assert finding.startswith("PROBLEM  Line 5 of .env: ")
    assert fix in finding


@pytest.mark.parametrize(
    "text",
    [
        re.sub(r"(?m)^#(?=\w+=(?!postgresql))", "", (Path(__file__).parents[2] / ".env.example").read_text()),
        "export backup_keep = '7'  # a week",
        r"BACKUP_DIR=C:\bot\backups",
        r"BACKUP_DIR='C:\bot\backups'",
        r'BACKUP_DIR="C:\\bot\\backups"',
        "BACKUP_DIRS=kept\nBACKUP_DIR=${BACKUP_DIRS}/daily",
    ],
)
def test_a_sound_file_passes(said, text):
    assert said(text) == (0, [])


def test_what_may_be_another_programs_is_only_a_note(said):
    code, (in_file, in_environment) = said(f"TOKEN={SECRET}", BACKUPS_KEEP=7, UV_LOG_LEVEL="info")
    assert code == 0
    assert in_file.endswith("TOKEN is not a setting of the bot's. The nearest is DISCORD_TOKEN.")
    assert in_environment.endswith("BACKUPS_KEEP, which is not a setting. Did you mean BACKUP_KEEP?")
