import logging
import threading

import pytest

from bot.operate import logs
from bot.settings import Settings

SETTINGS = {"discord_token": "made-up.bot.token", "database_url": "postgresql://me:s3%2Fcret@localhost/u13"}


@pytest.mark.parametrize(
    ("text", "secret"),
    [
        ("Authorization: Bot made-up.bot.token", "made-up.bot.token"),
        ("password s3/cret is wrong", "cret"),
        ("dsn has s3%2Fcret", "cret"),
        ("postgresql://other:swordfish@localhost/copy", "swordfish"),
        ("POST /api/v10/webhooks/13/Zm9v-YmFy_1/messages/@original", "YmFy"),
        ("POST /api/v10/interactions/13/Zm9v-YmFy_1/callback", "YmFy"),
        ("{'type': 2, 'token': 'Zm9v-YmFy_1'}", "YmFy"),
        ("expired: aW50ZXJhY3Rpb246MTM6YmFy", "YmFy"),
    ],
)
def test_no_line_or_traceback_holds_a_secret(capsys, errors, text, secret):
    logs.configure("DEBUG", logs.secrets(Settings(**SETTINGS)))

    def crash():
        raise RuntimeError from OSError(text)

    logging.getLogger("bot.any").debug("Saw %s", text)
    (thread := threading.Thread(target=crash)).start()
    thread.join()
    written = capsys.readouterr().err
    assert secret in errors.take()
    assert secret not in written
    assert written.count("[hidden]") == 2


def test_debug_leaves_out_the_libraries_dumps_of_what_players_typed(capsys):
    logs.configure("DEBUG")
    for name in ("discord.gateway", "aiosqlite", "sqlalchemy.engine", "bot.engine"):
        logging.getLogger(name).debug("a line")
    (line,) = capsys.readouterr().err.splitlines()
    assert line.endswith("DEBUG bot.engine: a line")
