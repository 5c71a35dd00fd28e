import shutil

import pytest

from bot.storage import engines, migrate
from tests.conftest import POSTGRES, empty_postgres
from tests.storage.support import SECOND_REVISION


@pytest.fixture(autouse=True)
def _own_folder(tmp_path, monkeypatch):
    """Backups of PostgreSQL go to the current folder."""
    monkeypatch.chdir(tmp_path)


@pytest.fixture
async def empty_url(tmp_path):
    """A database of the test's own with no tables. Its backups go to `tmp_path / "backups"`."""
    return await empty_postgres() if POSTGRES else engines.file_url(tmp_path / "u13.db")


@pytest.fixture
def next_release(tmp_path, monkeypatch):
    """Call it to add a second revision, ending in the statement `then`. It gives the folder of migrations."""
    scripts, head = tmp_path / "migrations", migrate.revisions()[0]
    shutil.copytree(migrate.SCRIPTS, scripts, ignore=shutil.ignore_patterns("__pycache__"))

    def install(then=""):
        (scripts / "versions" / "9999_next.py").write_text(SECOND_REVISION.format(head=head, then=then))
        monkeypatch.setattr(migrate, "SCRIPTS", scripts)
        return scripts

    return install
