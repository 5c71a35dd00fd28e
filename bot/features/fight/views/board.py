"""The board: the whole encounter at a glance, with the buttons that it needs now."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from discord import ButtonStyle

from bot.engine.results import Board
from bot.features.cards.views import prompts
from bot.features.fight.actions.attacks import Aim, MakeAttack
from bot.features.fight.actions.encounters import End, GmControls, NextRound, Nudge, ShowGmControls, ShowPage
from bot.features.fight.actions.foe_attacks import FoesAttack, ShowPairings
from bot.features.fight.actions.gm_forms import Errand, GmForm
from bot.features.history.actions.catching_up import CatchUp
from bot.features.history.actions.history import Undo
from bot.features.recovery.actions.recovering import Rest
from bot.features.sheets.actions.own_sheet import AddFromSheet
from bot.features.story.actions.sessions import ShowDraft, StartSession
from bot.ui import meters
from bot.ui.drawing import draw
from bot.ui.message import Button, Color, Embed, Message, Row, in_rows
from bot.ui.text import Markup, bold, clip, esc, mention, size
from bot.ui.voice import words_only
from bot.ui.words import marked, plain
from u13core import awaiting
from u13core.awaiting import Due
from u13core.combatant import Combatant, Side, Status
from u13core.meter import Look
from u13core.names import stem
from u13core.visibility import Figure, View

_ICONS = {Due.THIRTEEN: "❓", Due.DEFENSE: "❗", Due.NEXT_ROUND: "✅", Due.TURN: "⏳"}
_PAGE = 3800
_MOST_BUTTONS = 9
_EMOJI = 195  # Discord's clients stop drawing emoji as pictures at 200 in one text


@dataclass(frozen=True)
class Block:
    side: Side
    lines: list[str]
    emoji: int = 0


@draw.register
def board(result: Board) -> Message:
    view, fight = result.view, result.view.encounter
    pages = _pages(blocks(view.figures, view, result.players, full=result.full))
    page = min(max(result.page, 0), len(pages) - 1)
    embeds = [
        Embed(_heading(view, side), lines, Color.BOARD if side is Side.PARTY else Color.BAD)
        for side in Side
        if (lines := [line for block in pages[page] if block.side is side for line in block.lines])
    ]
    if embeds and len(pages) > 1:
        embeds[-1] = replace(embeds[-1], footer=plain("page", page=page + 1, pages=len(pages)))

    title: str = marked("between-fights")
    if fight and view.phase:
        title = f"{bold(fight.name)} · " * bool(fight.name) + marked("phase", phase=view.phase, round=fight.round)
    waits = [wait for wait in awaiting.waits(view) if wait.due is not Due.NAMING]
    lines = [f"📋 {title}", *([marked("waiting-for", awaited=prompts.awaited(waits))] if waits else [])]
    if things := view.bad_things:
        names = [*dict.fromkeys(marked("whose-bad-thing", owed=thing.owed, who=thing.who) for thing in things)]
        lines.append(marked("bad-things-on-the-board", count=len(things), names=names))
    content = clip("\n".join(lines), 2000)

    paging = [Button.saying("previous-button", ShowPage(page - 1, result.full))] if page else []
    paging += [Button.saying("more-button", ShowPage(page + 1, result.full))] if pages[page + 1 :] else []
    if result.private:
        return Message(content, embeds, [paging], transient=True)
    return Message(content, embeds, _controls(view, paging), phase_key=result.phase_key)


def _controls(view: View, paging: list[Button]) -> list[Row]:
    """Nine at most, three to a row, which is what fits across a phone. The most pressing come first."""
    due = [
        b for b in prompts.buttons(view) if not isinstance(b.request, ShowPairings) and b != prompts.bad_things_button()
    ]
    aim = [Button.saying("aim-button", Aim(b.request.round_id)) for b in due if isinstance(b.request, MakeAttack)]
    always = [*paging, Button.saying("gm-button", ShowGmControls())]
    spare = [
        prompts.sheet_button(),
        Button.saying("catch-up-button", CatchUp()),
        *([] if prompts.join_button() in due else [prompts.join_button()]),
        *aim,
    ]
    shown = [*due, *spare][: _MOST_BUTTONS - len(always)] + always
    return in_rows(shown, 3)


@draw.register
def gm_controls(result: GmControls) -> Message:
    view, fight = result.view, result.view.encounter
    buttons = [
        Button.saying("nudge-button", Nudge(fight.id if fight else 0)),
        Button.saying("undo-button", Undo(result.undo)),
    ]
    if fight:
        fought = awaiting.foes_may_attack(view)
        due = fought and any(foe.id in view.yet_to_attack for foe in view.side(Side.FOES))
        buttons = [
            *[Button.saying("foes-attack-button", FoesAttack(fight.round_id))] * due,
            *[Button.saying("pairings-button", ShowPairings(fight.round_id))] * fought,
            Button.saying("next-round-button", NextRound(fight.round_id)),
            *buttons,
            Button.saying("short-end-button", End(fight.id), ButtonStyle.danger),
            Button.saying("gm-view-button", ShowPage(full=True)),
        ]
    errands = [Errand.ADD if fight else Errand.START, Errand.ASK, Errand.NARRATE]
    asked = [Button.saying("errand-button", GmForm(errand), errand=errand) for errand in errands]
    if fight:
        buttons += asked
    else:
        buttons = [
            *asked,
            prompts.loot_button(),
            Button.saying("give-to-all-button", AddFromSheet()),
            Button.saying("rest-button", Rest()),
            Button.saying("start-session-button", StartSession()),
            Button.saying("end-session-button", ShowDraft()),
            *buttons,
        ]
    buttons += [prompts.bad_things_button()] * bool(view.bad_things or view.drawn)
    rows = in_rows(buttons, 3)
    return Message(f"{marked('gm-controls')}\n{prompts.next_line(view)}", rows=rows, transient=True)


def _heading(view: View, side: Side) -> str:
    figures = view.side(side)
    standing = sum(figure.standing for figure in figures)
    return marked("side", side=side if figures[1:] else f"{side} of one", standing=standing, of=len(figures))


def blocks(
    figures: Sequence[Figure], view: View | None = None, players: Mapping[int, str] | None = None, *, full: bool = False
) -> list[Block]:
    """A few lines for each combatant. Numbered foes who look alike share theirs, and those who are gone share one."""
    alike: dict[tuple[Side, object, tuple[str, ...]], list[Figure]] = {}
    gone: dict[Look | Status, list[Figure]] = {}
    for figure in sorted(figures, key=lambda figure: figure.side is Side.FOES):
        if figure.side is Side.FOES and not figure.standing and view:
            gone.setdefault(meters.fate(figure.status, out=figure.out), []).append(figure)
        else:
            group = figure.id if figure.owner else stem(figure.name)
            alike.setdefault((figure.side, group, _looks(figure, view, full)), []).append(figure)
    found = []
    for (side, _, (icon, notes, *lines)), members in alike.items():
        first = members[0]
        if view and first.owner:
            notes += (
                f" · *{esc(players[first.owner])}*"
                if players and first.owner in players
                else f" · {mention(first.owner)}"
            )
        emoji = 1 + (len(meters.shown_boxes(first.meter)) if isinstance(first, Combatant) else 0)
        found.append(Block(side, [f"{icon}**{meters.names(members)}**{notes}", *lines], emoji))
    return found + [
        Block(Side.FOES, [marked("foes-gone", fate=fate, names=Markup(clip(meters.names(members), 900)))])
        for fate, members in gone.items()
    ]


def _looks(figure: Figure, view: View | None, full: bool) -> tuple[str, ...]:
    """The icon before the name, the notes after it, and the lines below."""
    icon, notes, lines = "", meters.marks(figure), []
    if isinstance(figure, Combatant):
        notes = [
            *[meters.wounds(figure.meter)] * bool(figure.wounds or words_only()),
            *notes,
            *[marked("hidden-mark")] * figure.hidden,
        ]
        lines = [meters.row(figure.meter), *([f"*{meters.stats_line(figure)}*"] if full else [])]
        lines += [f"*{clip(esc(figure.notes), 300)}*"] if full and figure.notes else []
        if figure.out:
            notes.insert(0, marked("is-out"))
    if view and view.encounter and figure.standing and figure.side is Side.PARTY:
        if state := _state(figure, view):
            icon = "" if words_only() else _ICONS[state]
            notes[:0] = [marked("turn-state", state=state)] * words_only()
        notes += [marked("helped-mark")] * view.encounter.role(figure.id).helped
    if view and view.player_of(figure) != figure.owner:
        notes.append(marked("lent-mark", to=mention(view.player_of(figure) or 0)))
    if view and view.player_of(figure) in view.absent:
        notes.append(marked("away-mark"))
    beside = ""
    if isinstance(figure, Combatant) and len(meters.shown_boxes(figure.meter)) <= meters.BESIDE and not words_only():
        beside = f" {lines.pop(0)}"
    return icon and f"{icon} ", beside + clip("".join(f" · {note}" for note in notes), 700), *lines


def _state(member: Figure, view: View) -> Due | None:
    """What the round awaits of someone. NEXT_ROUND is for one who has acted."""
    if any(thirteen.who.id == member.id for thirteen in view.open_thirteens):
        return Due.THIRTEEN
    if any(attack.target == member.id for attack in view.attacks):
        return Due.DEFENSE
    if view.encounter and view.encounter.role(member.id).acted:
        return Due.NEXT_ROUND
    return Due.TURN if member.id in view.yet_to_attack else None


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
