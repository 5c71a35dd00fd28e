"""What the card of a step becomes when the step is undone, and when it is redone."""

from dataclasses import replace

from bot.engine.results import Acted, LogEntry, SecretRollNotice
from bot.features.cards.views import cards
from bot.features.history.actions.history import CardRewound
from bot.features.history.views.history import quoted
from bot.ui.drawing import draw
from bot.ui.message import Message
from bot.ui.words import marked
from u13core.combatant import Combatant
from u13core.events import Note, Noted
from u13core.names import stem
from u13core.visibility import View


@draw.register
def _card_rewound(result: CardRewound) -> list[Message]:
    if not result.undone:
        return _drawn_again(replace(result.subject, undone=False), result.view, result.picture)
    return [Message("\n".join([marked("card-undone", by=result.by), *quoted(result.subject)]))]


def _drawn_again(entry: LogEntry, view: View, picture: bytes | None) -> list[Message]:
    """A redo leaves the table as the step did, so its card can be drawn again."""
    if entry.secret:
        return [cards.secret_roll_notice(SecretRollNotice(entry.number, entry.at, entry.user_name))]
    arrivals = (Note.JOINED, Note.FOE_ARRIVED, Note.ALLY_ARRIVED)
    new = [view.by_id.get(e.who.id) for e in entry.events if isinstance(e, Noted) and e.who and e.note in arrivals]
    kinds = {stem(figure.name) for figure in new if figure}
    if len(kinds) != 1 or not isinstance(sheet := new[-1], Combatant):
        return cards.card(Acted(entry, view, picture=picture))
    return cards.card(Acted(entry, view, sheets=(replace(sheet, name=kinds.pop()) if new[1:] else sheet,)))
