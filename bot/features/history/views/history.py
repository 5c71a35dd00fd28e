"""The past: the card for an undo, and pages of the log."""

from bot.engine.results import LogEntry, Waiting
from bot.features.cards.views import cards, narration, prompts
from bot.features.fight.views import board
from bot.features.history.actions.history import LogPage, Redo, Rewound, ShowLog, Undo
from bot.features.history.actions.transcript import Download
from bot.features.story.views.story import pictures_menu
from bot.ui import meters
from bot.ui.drawing import draw
from bot.ui.message import Button, Color, Embed, Message
from bot.ui.text import clip, esc, size
from bot.ui.words import marked
from u13core import awaiting
from u13core.combatant import Combatant
from u13core.errors import Phrase
from u13core.events import Revisited, Verb
from u13core.visibility import Figure

_PAGE = 3800


@draw.register
def rewound(result: Rewound) -> list[Message]:
    before, view = result.before, result.view
    undone = undid(result)
    lines: list[str] = [marked("rewound", undone=undone, by=result.entry.user_name, number=result.subject.number)]
    lines += quoted(result.subject)
    if view.encounter and (not before.encounter or before.encounter.round != view.encounter.round):
        lines.append(marked("it-is-round", round=view.encounter.round))

    changed = [
        new for new in view.by_id.values() if new.id in before.by_id and _hurts(before.by_id[new.id]) != _hurts(new)
    ]
    pictured = [figure for figure in changed if isinstance(figure, Combatant) and len(changed) == 1]
    embeds = [meters.embed(esc(figure.name), [], Color.PLAIN, figure.meter, view.rules) for figure in pictured]
    if rest := [figure for figure in changed if figure not in pictured]:
        embeds.append(Embed(lines=[line for block in board.blocks(rest) for line in block.lines]))
    buttons = [Button.saying("undo-next", Undo(result.undo), just_undone=undone)] if result.undo else []
    buttons += [Button.saying("redo-next", Redo(result.redo), just_undone=undone)] if result.redo else []

    reopened = Waiting(view, {*Waiting.everything(view).ids} - {*Waiting.everything(before).ids})
    again = prompts.waiting(reopened, result.pings)
    pings = result.pings.difference(*(message.pings for message in again))
    if view.encounter or awaiting.waits(view):
        lines.append(prompts.next_line(view, pings))
    rows = [buttons, [] if again else prompts.next_steps(view)]
    return [Message("\n".join(lines), embeds, rows, pings=pings), *again]


@draw.register
def log_page(result: LogPage) -> Message:
    shown: list[tuple[int, str]] = []
    for entry in result.entries:
        text = "\n".join([f"*{byline(entry, f'<t:{entry.at}:R>')}*", *_abridged(told(entry), 1500)])
        if sum(size(earlier) + 1 for _, earlier in shown) + size(text) > _PAGE:
            break
        shown.append((entry.number, text))
    beyond, behind = result.more or len(shown) < len(result.entries), not result.edge
    older, newer = (beyond, behind) if result.older else (behind, beyond)
    shown.sort()
    first, last = shown[0][0], shown[-1][0]
    who = result.about.id if result.about else None
    buttons = [Button.saying("older-button", ShowLog(first, who=who))] * older
    buttons += [Button.saying("newer-button", ShowLog(last, newer=True, who=who))] * newer
    buttons += [Button.saying("download-button", Download(who=who))]
    name = result.about and (result.about.name or Phrase("someone-who-left"))
    heading = marked("log-heading", about_one=bool(name), name=name, first=first, last=last)
    gaps = marked("log-gaps", about_one=bool(name)) if last - first >= len(shown) or (not older and first > 1) else ""
    embed = Embed(lines=[text for _, text in shown], footer=gaps)
    return Message(heading, [embed], [buttons, *pictures_menu(result.entries[: len(shown)])], transient=True)


def undid(result: Rewound) -> bool:
    return any(isinstance(event, Revisited) and event.verb is Verb.UNDID for event in result.entry.events)


def quoted(entry: LogEntry) -> list[str]:
    return [f"> {line}" for line in _abridged(told(entry), 1400)]


def byline(entry: LogEntry, when: str) -> str:
    others = cards.acted_for(entry)
    by = marked("entry-by", for_others=bool(others), by=entry.user_name or Phrase("a-former-player"), others=others)
    marks = [marked("entry-secret")] * entry.secret + [marked("entry-undone")] * entry.undone
    number = [f"#{entry.number}"] if entry.number else []
    return " · ".join([*number, by, when, *marks])


def told(entry: LogEntry) -> list[str]:
    return narration.lines(entry.events) or [marked("entry-unseen", secret=entry.secret)]


def _abridged(lines: list[str], most: int) -> list[str]:
    kept: list[str] = []
    for line in lines:
        if kept and sum(size(earlier) + 3 for earlier in kept) + size(line) > most:
            return [*kept, marked("entry-abridged", more=len(lines) - len(kept))]
        kept.append(clip(line, most))
    return kept


def _hurts(figure: Figure) -> object:
    return figure.meter if isinstance(figure, Combatant) else figure.look
