"""The one way the rules say no, and the facts that stand in for a sentence."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True, init=False)
class Phrase:
    """Something to be said, as a key and its facts: `Phrase("out of action", name="Osk")`. It holds no sentence."""

    key: str
    facts: Mapping[str, object]

    def __init__(self, key: str, /, **facts: object) -> None:
        self.__dict__.update(key=key, facts=facts)

    def __str__(self) -> str:
        facts = ", ".join(f"{name}={getattr(fact, 'name', fact)}" for name, fact in self.facts.items())
        return f"{self.key} ({facts})" if facts else self.key


class RuleError(ValueError):
    """A request that the rules refuse. Its `phrase` has a short, fixed key for the reason, and the facts of it."""

    def __init__(self, reason: str = "", /, *more: object, **facts: object) -> None:
        super().__init__(reason, *more)
        self.phrase = Phrase(reason, **facts)

    def __str__(self) -> str:
        return str(self.phrase) if self.phrase.facts else super().__str__()


def within(what: str, value: int, low: int, high: int, name: str = "") -> None:
    """Refuse a number outside its limits. `what` is the field, and `name` the thing that has it."""
    if not low <= value <= high:
        raise RuleError("out of range", case=what, value=value, low=low, high=high, name=name)
