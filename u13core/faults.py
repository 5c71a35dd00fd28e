"""Several refusals as one, so that a form or a file with three mistakes need not be sent three times."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from u13core.errors import RuleError, Unclear

_MOST_NAMED = 10


class SeveralFaults(RuleError):
    def __init__(self, faults: Sequence[RuleError]) -> None:
        more = len(faults[_MOST_NAMED:])
        super().__init__(
            "several-faults", cut_short=bool(more), count=len(faults), faults=faults[:_MOST_NAMED], more=more
        )
        self.faults = faults


class Faults:
    """Read each part inside `with faults.caught():`, and then call `refuse_any`."""

    def __init__(self) -> None:
        self._found: list[RuleError] = []

    @contextmanager
    def caught(self) -> Iterator[None]:
        try:
            yield
        except SeveralFaults as several:
            self._found += several.faults
        except RuleError as error:
            self._found.append(error)

    def refuse_any(self) -> None:
        """Where there are only questions, they are asked one at a time, since each has its own buttons."""
        if not self._found:
            return
        if len(self._found) == 1 or all(isinstance(fault, Unclear) for fault in self._found):
            raise self._found[0]
        raise SeveralFaults(self._found)
