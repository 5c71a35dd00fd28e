"""The board: the whole encounter at a glance, with every button that a fight needs."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from discord import ButtonStyle

from bot.game import boards
from bot.game.actions.encounters import End, NextRound, Nudge, ShowPage
from bot.game.actions.history import Undo
from bot.game.results import Board
from bot.render import meters, prompts
from bot.render.drawing import draw
from bot.render.message import Button, Color, Message, Panel, Row
from bot.render.text import bold, clip, count, esc, listed, size
from u13core.combatant import Combatant, Side, Status
from u13core.encounter import Phase
from u13core.names import number_in, stem
from u13core.visibility import Figure, View

_PAGE = 3800
_EMOJI = 195  # Discord's clients stop drawing emoji as pictures at 200 in one text
_PHASES = {
    Phase.OPENING: "either side may go first",
    Phase.ATTACK: "attack phase",
    Phase.DEFENSE: "defense phase",
    Phase.DECIDED: "one side is out",
}


@dataclass(frozen=True)
class Block:
    side: Side
    lines: list[str]
    emoji: int = 0


@draw.register
def board(result: Board) -> Message:
    view, fight = result.view, result.view.encounter
    pages = _pages(blocks(view.figures, view, full=result.full))
    page = min(max(result.page, 0), len(pages) - 1)
    panels = [
        Panel(_heading(view, side), lines, Color.BOARD if side is Side.PARTY else Color.BAD)
        for side in Side
        if (lines := [line for block in pages[page] if block.side is side for line in block.lines])
    ]
    if panels:
        paging = f"Page {page + 1} of {len(pages)} · " if len(pages) > 1 else ""
        panels[-1] = replace(panels[-1], footer=paging + meters.KEY)
    title = "Between fights"
    if fight and view.phase:
        title = f"{f'{bold(fight.name)} · ' if fight.name else ''}**Round {fight.round}** · {_PHASES[view.phase]}"
    content = clip("\n".join([f"📋 {title}", *_waits(view)]), 2000)

    turns = [("Previous", page - 1), ("More", page + 1)]
    extras = [Button(label, ShowPage(to, result.full)) for label, to in turns if 0 <= to < len(pages)]
    if view.questions:
        extras.append(prompts.ANSWER_13)
    elif view.bad_things:
        extras.append(prompts.BAD_THINGS)
    if result.private:
        return Message(content, panels, [extras], private=True, transient=True)
    if any(figure.hidden for figure in view.figures):
        extras.append(Button("GM view", ShowPage(full=True)))
    return Message(content, panels, [*_controls(result), extras], moment=boards.moment(result) if fight else None)


def _controls(result: Board) -> list[Row]:
    """Three to a row, which is what fits across a phone."""
    if (fight := result.view.encounter) is None:
        return [[prompts.JOIN]]
    round_id = fight.round_id
    return [
        [*prompts.attack_buttons(round_id), prompts.defend_button(round_id)],
        prompts.foe_buttons(round_id),
        [
            Button("Next round", NextRound(round_id)),
            Button("Nudge", Nudge(fight.id)),
            Button("Undo", Undo(result.undo)),
        ],
        [prompts.JOIN, Button("End", End(fight.id), ButtonStyle.danger)],
    ]


def _waits(view: View) -> list[str]:
    waits = [
        f"{listed([bold(who.name) for who in people], 4)} {deed}" for deed, people in prompts.awaited(view).items()
    ]
    if prompts.attackers(view, Side.FOES):
        waits.append("the GM, for the foes' attacks")
    if view.phase is Phase.DECIDED:
        waits.append("the GM, to end the encounter or add to it")
    if view.encounter and not view.side(Side.PARTY):
        waits.append("players to press Join")
    if view.encounter and not (view.side(Side.FOES) or view.contested or view.phase is Phase.DECIDED):
        waits.append("the GM to use /foe add")
    if view.encounter and not waits:
        waits.append("the GM, to press Next round")
    lines = [f"Waiting for {'; '.join(waits)}."] if waits else []
    if things := view.bad_things:
        names = listed([esc(thing.who.name) + " (owed)" * thing.owed for thing in things], 3)
        lines.append(f"-# {count(len(things), 'Bad Thing')} for the GM to name: {names}.")
    return lines


def _heading(view: View, side: Side) -> str:
    figures = view.side(side)
    standing = sum(figure.standing for figure in figures)
    return f"{side.capitalize()}{f' · {standing} of {len(figures)} standing' if len(figures) > 1 else ''}"


def blocks(figures: Sequence[Figure], view: View | None = None, *, full: bool = False) -> list[Block]:
    """A few lines for each combatant. Numbered foes who look alike share theirs, and those who are gone share one."""
    alike: dict[tuple[Side, object, tuple[str, ...]], list[Figure]] = {}
    gone: dict[str, list[Figure]] = {}
    for figure in sorted(figures, key=lambda figure: figure.side is Side.FOES):
        if figure.side is Side.FOES and not figure.standing and view:
            gone.setdefault("Out of action" if figure.out else figure.status.capitalize(), []).append(figure)
        else:
            group = figure.id if figure.owner else stem(figure.name)
            alike.setdefault((figure.side, group, _looks(figure, view, full)), []).append(figure)
    found = []
    for (side, _, (icon, notes, *lines)), members in alike.items():
        first = members[0]
        emoji = 1 + (len(meters.shown_boxes(first.meter)) if isinstance(first, Combatant) else 0)
        found.append(Block(side, [f"{icon}**{_names(members)}**{notes}", *lines], emoji))
    return found + [Block(Side.FOES, [f"*{fate}: {clip(_names(members), 900)}*"]) for fate, members in gone.items()]


def _looks(figure: Figure, view: View | None, full: bool) -> tuple[str, ...]:
    """The icon before the name, the notes after it, and the lines below."""
    icon, notes, lines = "", meters.marks(figure), []
    if isinstance(figure, Combatant):
        notes = [meters.wounds(figure.meter)] * bool(figure.wounds) + notes + ["hidden"] * figure.hidden
        lines = [meters.row(figure.meter), *([f"*{meters.stats_line(figure)}*"] if full else [])]
        if figure.out:
            notes.insert(0, "**out of action**")
    if view and view.encounter and figure.standing:
        attacks = sum(attack.target == figure.id for attack in view.encounter.attacks)
        if any(question.who.id == figure.id for question in view.questions):
            icon, notes = "❓", ["13 to answer", *notes]
        elif attacks:
            icon, notes = "❗", [f"{count(attacks, 'attack')} to defend", *notes]
        elif view.encounter.role(figure.id).acted:
            icon, notes = "✅", ["attacked" if figure.side is Side.PARTY else "acted", *notes]  # a foe may hold
        elif figure.status is Status.ACTIVE and figure.id in view.yet_to_attack:
            icon = "⏳"
    if view and any(away.user == figure.owner for away in view.away):
        notes.append("away")
    return icon and f"{icon} ", clip("".join(f" · {note}" for note in notes), 700), *lines


def _names(figures: Iterable[Figure]) -> str:
    """`Goblin 1–3, 5`."""
    groups: dict[str, list[list[int]]] = {}
    for figure in figures:
        if (number := number_in(figure.name)) is None:
            groups.setdefault(f"{figure.name}\0", [])
            continue
        runs = groups.setdefault(stem(figure.name), [])
        if runs and runs[-1][-1] == number - 1:
            runs[-1][1:] = [number]
        else:
            runs.append([number])
    return ", ".join(
        f"{esc(name.rstrip(chr(0)))} {', '.join('–'.join(map(str, run)) for run in runs)}".rstrip()
        for name, runs in groups.items()
    )


def _pages(all_blocks: list[Block]) -> list[list[Block]]:
    pages: list[list[Block]] = [[]]
    length, emoji = 0, dict.fromkeys(Side, 0)
    for block in all_blocks:
        needed = size("\n".join(block.lines)) + 1
        if pages[-1] and (length + needed > _PAGE or emoji[block.side] + block.emoji > _EMOJI):
            pages.append([])
            length, emoji = 0, dict.fromkeys(Side, 0)
        pages[-1].append(block)
        length += needed
        emoji[block.side] += block.emoji
    return pages
