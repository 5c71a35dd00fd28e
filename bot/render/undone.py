"""What the card of a step becomes when the step is undone, and when it is redone."""

from dataclasses import replace

from bot.game.actions.history import Rewound
from bot.game.results import Acted, SecretRollNotice
from bot.render import cards
from bot.render.history import quoted, undid
from bot.render.message import Message, packed
from bot.render.words import marked
from u13core.combatant import Combatant
from u13core.events import Note, Noted
from u13core.names import stem


def cards_after(rewound: Rewound, count: int) -> list[Message]:
    """One for each of the `count` messages that told of the step."""
    if not undid(rewound):
        parts = [part for card in _drawn_again(rewound) for part in packed(card)]
        if len(parts) == count:
            return parts
    mark = marked("card rewound", case=undid(rewound), by=rewound.entry.user_name)
    return [Message("\n".join([mark, *quoted(rewound.subject)])), *[Message(mark)] * (count - 1)]


def _drawn_again(rewound: Rewound) -> list[Message]:
    """A redo leaves the table as the step did, so its card can be drawn again."""
    entry, view = replace(rewound.subject, undone=False), rewound.view
    if entry.secret:
        return [cards.secret_roll_notice(SecretRollNotice(entry.number, entry.at, entry.user_name))]
    arrivals = (Note.JOINED, Note.FOE_ARRIVED, Note.ALLY_ARRIVED)
    new = [view.by_id.get(e.who.id) for e in entry.events if isinstance(e, Noted) and e.who and e.note in arrivals]
    kinds = {stem(figure.name) for figure in new if figure}
    if len(kinds) != 1 or not isinstance(sheet := new[-1], Combatant):
        return cards.card(Acted(entry, view))
    return cards.card(Acted(entry, view, sheets=(replace(sheet, name=kinds.pop()) if new[1:] else sheet,)))
