"""The one way the rules say no, and the facts that stand in for a sentence."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass


@dataclass(frozen=True, init=False)
class Phrase:
    """Something to be said, as a key and its facts: `Phrase("out-of-action", name="Osk")`. It holds no sentence."""

    key: str
    facts: Mapping[str, object]

    def __init__(self, key: str, /, **facts: object) -> None:
        self.__dict__.update(key=key, facts=facts)

    def __str__(self) -> str:
        facts = ", ".join(f"{name}={getattr(fact, 'name', fact)}" for name, fact in self.facts.items())
        reason = self.key.replace("-", " ")
        return f"{reason} ({facts})" if facts else reason


class RuleError(ValueError):
    """A request that the rules refuse. Its `phrase` has a short, fixed key for the reason, and the facts of it."""

    def __init__(self, reason: str = "", /, *more: object, **facts: object) -> None:
        super().__init__(reason, *more)
        self.phrase = Phrase(reason, **facts)

    def __str__(self) -> str:
        return super().__str__() if self.args[1:] else str(self.phrase)


@dataclass(frozen=True)
class Reading:
    """One thing that a text may have meant. `text` is the whole of it, spelled so that it needs no question."""

    label: Phrase | str
    text: str


class Unclear(RuleError):
    """The text that was `typed` has several readings, or one that is doubtful, so whoever typed it must choose."""

    def __init__(self, reason: str, /, *, typed: str, readings: Sequence[Reading], **facts: object) -> None:
        super().__init__(reason, typed=typed, **facts)
        self.typed = typed
        self.readings = readings
        self.option: str | None = None


@contextmanager
def option(name: str) -> Iterator[None]:
    """Name the option that is being read, in case its text is unclear and another option has the same text."""
    try:
        yield
    except Unclear as unclear:
        unclear.option = unclear.option or name
        raise


def within(what: str, value: int, low: int, high: int, name: str = "") -> None:
    """Refuse a number outside its limits. `what` is the field, and `name` the thing that has it."""
    if not low <= value <= high:
        raise RuleError("out-of-range", what=what, value=value, low=low, high=high, name=name)
