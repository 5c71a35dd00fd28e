"""The one card of an Ask, which fills in as people roll."""

from discord import ButtonStyle

from bot.game.actions.asking import CloseAsk, RollAsked, ShowResults
from bot.game.results import AskShown
from bot.render import prompts, rolls
from bot.render.drawing import draw, line
from bot.render.message import Button, Color, Message, Panel
from bot.render.text import bold, esc
from bot.render.words import marked
from u13core import awaiting
from u13core.moves.asking import AskTold
from u13core.table import Ask, Asked
from u13core.visibility import View


@line.register
def _told(event: AskTold) -> str:
    ask = event.ask
    return _outcome(ask) if ask.ended else " ".join(filter(None, (ask.say and f"*{esc(ask.say)}*", _request(ask))))


@draw.register
def card(result: AskShown) -> Message:
    if (ask := result.ask) is None:
        return Message("The GM has taken back this request for a check.", key=result.key)
    lines = [f"📖 *{esc(ask.say)}*"] * bool(ask.say) + [f"🎲 {_request(ask)}"]
    if ask.damage:
        lines.append(f"Whoever fails takes {ask.damage} damage.")
    if ask.secret and not ask.ended:
        lines.append("Only the GM sees the results.")
    results = [_result(each, result.view) for each in ask.asked] + [_outcome(ask)] * ask.ended
    panel = Panel(lines=results, color=Color.PLAIN if ask.ended else Color.BOARD)
    if result.private:
        return Message("\n".join(lines), [panel], private=True)
    if not ask.ended:
        asked = {question.id for question in result.view.questions if question.ask == ask.id}
        own = [wait for wait in awaiting.waits(result.view) if wait.about in (ask.id, *asked)]
        lines.append(prompts.next_line(result.view, result.pings, own))
    buttons = [Button("Roll", RollAsked(ask.id), ButtonStyle.primary)] if ask.pending else []
    gms = [Button("GM: roll the rest", RollAsked(ask.id, rest=True)), Button("GM: close", CloseAsk(ask.id))]
    rows = [buttons + gms * bool(ask.pending), [Button("GM: results", ShowResults(ask.id))] * ask.secret]
    return Message("\n".join(lines), [panel], rows, pings=result.pings, key=result.key)


def _request(ask: Ask) -> str:
    case = "nobody" if not ask.asked else "opposed" if ask.against else "difficulty" if ask.difficulty else "plain"
    names, theirs = [each.who for each in ask.asked], ask.against_skill or ask.skill
    return marked(
        "asked",
        case=case,
        names=names,
        skill=ask.skill,
        difficulty=ask.difficulty,
        other=ask.against,
        their_skill=theirs,
    )


def _result(each: Asked, view: View) -> str:
    name = bold(each.who.name)
    if each.roll is None:
        if each.rolled or each.excused:
            return f"🤫 {name} has rolled" if each.rolled else f"➖ {name} did not roll"
        away = any(away.user == each.who.owner for away in view.away)
        return f"⏳ {name} is away: the GM rolls, or closes" if away else f"⏳ {name}"
    mark, word = {True: ("✅", "passed"), False: ("❌", "failed"), None: ("❓", "Unlucky 13")}[each.passed]
    return f"{mark} {name} {rolls.faces(each.roll)} = **{each.roll.total}** · {word}"


def _outcome(ask: Ask) -> str:
    passed = [each.who for each in ask.asked if each.passed]
    unseen = any(each.rolled and each.roll is None for each in ask.asked)
    case = "secret" if unseen else "some" if passed else "none" if any(each.rolled for each in ask.asked) else "closed"
    return marked("ask ended", case=case, skill=ask.skill, passed=passed)
