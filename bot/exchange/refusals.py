"""Refusals that say where in a file the trouble is."""

from collections.abc import Iterator
from contextlib import contextmanager

from u13core.errors import Phrase, RuleError
from u13core.names import tidy

_LONGEST_QUOTE = 40


@contextmanager
def within(place: Phrase | str) -> Iterator[None]:
    """Begin any refusal with its place: `Row 4: Count must be…`."""
    try:
        yield
    except RuleError as error:
        raise RuleError("fault-at-a-place", place=place, why=error) from None


def require(holds: object, cause: Phrase) -> None:
    """Refuse an export whose parts do not agree, which only editing it can bring about."""
    if not holds:
        raise RuleError("faulty-export", cause=cause)


def quoted(text: str) -> str:
    """A file's own text, made short and safe to repeat."""
    return f"“{tidy(text[:_LONGEST_QUOTE])}{'…' if len(text) > _LONGEST_QUOTE else ''}”"
