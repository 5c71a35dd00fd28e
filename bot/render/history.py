"""The past: the card for an undo, and pages of the log."""

from bot.game.actions.history import LogPage, Redo, Rewound, ShowLog, Undo
from bot.game.actions.transcript import Download
from bot.game.results import LogEntry, Waiting
from bot.render import board, cards, meters, narration, prompts
from bot.render.drawing import draw
from bot.render.message import Button, Color, Message, Panel
from bot.render.text import bold, clip, count, esc, listed, size
from u13core.combatant import Combatant
from u13core.events import Revisited, Verb
from u13core.visibility import Figure

_PAGE = 3800


@draw.register
def rewound(result: Rewound) -> list[Message]:
    before, view = result.before, result.view
    undid = any(isinstance(event, Revisited) and event.verb is Verb.UNDID for event in result.entry.events)
    heading = f"{'↩️' if undid else '↪️'} {bold(result.entry.user_name)} {'undid' if undid else 'redid'}"
    quoted = [f"> {line}" for line in _abridged(told(result.subject), 1400)]
    lines = [f"{heading} #{result.subject.number}:", *quoted]
    if view.encounter and (not before.encounter or before.encounter.round != view.encounter.round):
        lines.append(f"It is round {view.encounter.round}.")

    changed = [
        new for new in view.by_id.values() if new.id in before.by_id and _hurts(before.by_id[new.id]) != _hurts(new)
    ]
    pictured = [figure for figure in changed if isinstance(figure, Combatant) and len(changed) <= meters.MOST_PICTURES]
    panels = [meters.panel(esc(figure.name), [], Color.PLAIN, figure.meter, view.rules) for figure in pictured]
    if rest := [figure for figure in changed if figure not in pictured]:
        panels.append(Panel(lines=[line for block in board.blocks(rest) for line in block.lines]))
    buttons = [Button("Undo more" if undid else "Undo", Undo(result.undo))] if result.undo else []
    buttons += [Button("Redo" if undid else "Redo more", Redo(result.redo))] if result.redo else []

    was_open = {question.id for question in before.questions} | {attack.id for attack in before.attacks}
    reopened = Waiting(
        view,
        [question for question in view.questions if question.id not in was_open],
        [attack for attack in view.attacks if attack.id not in was_open],
        [thing for thing in view.bad_things if thing not in before.bad_things],
    )
    again = prompts.waiting(reopened)
    return [Message("\n".join(lines), panels, [buttons, [] if again else prompts.next_steps(view)]), *again]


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
    buttons = [Button("Older", ShowLog(first))] * older + [Button("Newer", ShowLog(last, newer=True))] * newer
    panel = Panel(lines=[text for _, text in shown])
    rows = [[*buttons, Button("Download", Download())]]
    return Message(f"The log, from #{first} to #{last}.", [panel], rows, private=True, transient=True)


def byline(entry: LogEntry, when: str) -> str:
    by = esc(entry.user_name) or "a former player"
    if others := cards.acted_for(entry):
        by += f" for {listed([esc(name) for name in others], 3)}"
    return " · ".join([f"#{entry.number}", by, when, *["secret"] * entry.secret, *["↩️ undone"] * entry.undone])


def told(entry: LogEntry) -> list[str]:
    return narration.lines(entry.events) or ["A secret roll." if entry.secret else "Nothing that can be shown."]


def _abridged(lines: list[str], most: int) -> list[str]:
    kept: list[str] = []
    for line in lines:
        if kept and sum(size(earlier) + 3 for earlier in kept) + size(line) > most:
            return [*kept, f"… and {count(len(lines) - len(kept), 'more line')}, in the transcript."]
        kept.append(clip(line, most))
    return kept


def _hurts(figure: Figure) -> object:
    return figure.meter if isinstance(figure, Combatant) else figure.look
