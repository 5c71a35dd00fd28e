"""What the host reads: logs and last words, with every credential taken out."""

import logging
import re
import sys
import threading
from collections.abc import Collection
from urllib.parse import quote, unquote

from bot.settings import Settings

_HIDDEN = "[hidden]"
_NAME = "unlucky13"
# Interaction and webhook tokens arrive with events, so they are known by where they stand or by how they begin.
_TOKENS = re.compile(
    r"(/(?:webhooks|interactions)/\d+/|token['\"]?\s*[:=]\s*['\"])[\w.-]+|aW50ZXJhY3Rpb246[\w.-]+", re.ASCII
)
_URL_PASSWORD = re.compile(r"(?<=://)([^\s:/@]*:)[^\s/]+(?=@)")


class Failure(Exception):
    """Ends a command with its message, and no traceback."""


def secrets(settings: Settings) -> frozenset[str]:
    """The token and the database password, in each spelling that an error might quote."""
    url = settings.database_url
    found = re.findall(r"[?&](?:ssl)?password=([^&]+)", url)
    if match := re.match(r"postgres[^:]*://[^:/]*:(.+)@", url):
        found += [match[1], *match[1].split("@")]  # after an unescaped @, the rest is taken for the host
    found += [spelling for secret in found for spelling in (unquote(secret), quote(unquote(secret), safe=""))]
    if settings.discord_token:
        found.append(settings.discord_token.get_secret_value().strip())
    return frozenset(filter(None, found))


def redact(text: str, hidden: Collection[str]) -> str:
    for secret in sorted(hidden, key=len, reverse=True):
        text = text.replace(secret, _HIDDEN)
    text = _URL_PASSWORD.sub(rf"\1{_HIDDEN}", text)
    return _TOKENS.sub(lambda match: (match[1] or "") + _HIDDEN, text)


class _Redacting(logging.Formatter):
    def __init__(self, hidden: Collection[str]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s", "%Y-%m-%dT%H:%M:%S%z")
        self._hidden = hidden

    def format(self, record: logging.LogRecord) -> str:
        try:
            text = super().format(record)
        except Exception:  # logging's own report of this would print the arguments as they are
            text = f"{record.levelname} {record.name}: could not format {record.msg!r}"
        return redact(text, self._hidden)


def _is_news(record: logging.LogRecord) -> bool:
    """Leave out discord.py's warnings about voice, and the traceback that it adds to each try at reconnecting."""
    if str(record.msg).startswith(("Attempting a reconnect", "Failed to connect")) and record.exc_info:
        record.msg, record.args = f"{record.getMessage()} ({record.exc_info[1]!r})", ()
        record.exc_info = record.exc_text = None
    return "voice will NOT be supported" not in str(record.msg)


def configure(level: str, hidden: Collection[str] = ()) -> None:
    """Send every log line, warning and uncaught error to standard error, redacted."""
    handler = logging.StreamHandler()
    handler.name = _NAME
    handler.setFormatter(_Redacting(hidden))
    handler.addFilter(_is_news)
    root = logging.getLogger()
    root.handlers[:] = [*(other for other in root.handlers if other.name != _NAME), handler]
    # Below these levels the libraries print whole events and rows, which hold what players typed.
    number = logging.getLevelNamesMapping()[level]
    root.setLevel(max(number, logging.WARNING))
    logging.getLogger("discord").setLevel(max(number, logging.INFO))
    logging.getLogger("bot").setLevel(number)
    logging.getLogger("dotenv").setLevel(logging.ERROR)  # `env_file` says more about a faulty line
    logging.captureWarnings(True)
    threading.excepthook = lambda hook: root.error("Uncaught error in a thread", exc_info=hook.exc_value)
    sys.unraisablehook = lambda hook: root.error("Uncaught error in a finalizer", exc_info=hook.exc_value)
