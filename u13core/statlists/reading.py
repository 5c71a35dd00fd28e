"""Read a list, or ask what was meant by the first part of it that is in doubt."""

from itertools import islice

from u13core.errors import Phrase, Reading, RuleError, Unclear
from u13core.names import with_usual_quotes
from u13core.statlists.doubts import first_doubt, fits_a_sheet, meanings
from u13core.statlists.entries import Entry, Kind, Stretch
from u13core.statlists.grammar import parse
from u13core.statlists.writing import written

_MOST_READINGS = 10


def read(typed: str, kind: Kind, *, marked: bool = False, quoted: bool = False) -> list[Entry]:
    """With `marked` or `quoted`, every value counts as marked, or every name as quoted."""
    stretches = parse(with_usual_quotes(typed), kind)
    entries = [entry for stretch in stretches for entry in stretch.entries]
    for entry in entries:
        entry.marked |= marked
        entry.quoted |= quoted
    for stretch in stretches:
        if doubt := first_doubt(stretch.entries, kind):
            if readings := _readings(stretch, stretches, kind):
                raise Unclear("unclear-list", typed=typed, readings=readings, cause=doubt.cause)
            raise RuleError("list-cannot-be-settled", cause=doubt.cause, example=kind.example)
    return entries


def _readings(asked: Stretch, stretches: list[Stretch], kind: Kind) -> list[Reading]:
    """Other stretches that are in doubt stay as they were typed, so that each gets a question of its own in turn."""
    options = list(islice(meanings(asked.entries, kind), _MOST_READINGS + 1))
    if len(options) > _MOST_READINGS:
        return []
    texts = [each.typed if first_doubt(each.entries, kind) else written(each.entries, kind) for each in stretches]
    at = next(at for at, each in enumerate(stretches) if each is asked)
    readings = []
    for spelled in dict.fromkeys(written(option, kind) for option in options if all(map(fits_a_sheet, option))):
        whole = ", ".join(filter(None, (*texts[:at], spelled, *texts[at + 1 :])))
        readings.append(Reading(spelled or Phrase("leave-it-out-button"), whole or "none"))
    return readings
