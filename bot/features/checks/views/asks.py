"""The one card of an Ask, which fills in as people roll."""

from discord import ButtonStyle

from bot.engine.results import AskShown
from bot.features.cards.views import prompts
from bot.features.checks.actions.asking import CloseAsk, RollAsked, ShowResults
from bot.ui import rolls
from bot.ui.drawing import draw, line
from bot.ui.message import Button, Color, Embed, Message
from bot.ui.story import story
from bot.ui.words import built_in, marked
from u13core import awaiting
from u13core.moves.asking import AskTold
from u13core.pending import Ask, Asked
from u13core.visibility import View


@line.register
def _told(event: AskTold) -> str:
    ask = event.ask
    return _outcome(ask) if ask.ended else " ".join(filter(None, (ask.say and f"📖 {story(ask.say)}", _request(ask))))


@draw.register
def card(result: AskShown) -> Message:
    if (ask := result.ask) is None:
        return Message(marked("ask-taken-back"), key=result.key)
    lines = [f"📖 {story(ask.say)}"] * bool(ask.say) + [f"🎲 {_request(ask)}"]
    if ask.damage:
        lines.append(marked("damage-on-failing", damage=ask.damage))
    if ask.secret and not ask.ended:
        lines.append(marked("results-are-secret"))
    results = [_result(each, result.view) for each in ask.asked] + [_outcome(ask)] * ask.ended
    embed = Embed(lines=results, color=Color.PLAIN if ask.ended else Color.BOARD)
    if result.private:
        return Message("\n".join(lines), [embed])
    if not ask.ended:
        asked = {thirteen.id for thirteen in result.view.open_thirteens if thirteen.ask == ask.id}
        own = [wait for wait in awaiting.waits(result.view) if wait.about in (ask.id, *asked)]
        lines.append(prompts.next_line(result.view, result.pings, own))
    buttons = [Button.saying("roll-button", RollAsked(ask.id), ButtonStyle.primary)] if ask.pending else []
    gms = [
        Button.saying("roll-the-rest-button", RollAsked(ask.id, rest=True)),
        Button.saying("close-button", CloseAsk(ask.id)),
    ]
    rows = [buttons + gms * bool(ask.pending), [Button.saying("results-button", ShowResults(ask.id))] * ask.secret]
    if ask.ended and not result.view.encounter:
        rows.append(prompts.between_fights())
    return Message("\n".join(lines), [embed], rows, pings=result.pings, key=result.key)


def _request(ask: Ask) -> str:
    case = "nobody" if not ask.asked else "opposed" if ask.against else "difficulty" if ask.difficulty else "plain"
    if ask.asked and (ask.stranger or (ask.against and ask.against.hidden and not ask.against_skill)):
        case = "opposed in secret"
    names, theirs = [each.who for each in ask.asked], ask.against_skill or ask.skill
    return marked(
        "asked",
        manner=case,
        names=names,
        skill=built_in(ask.skill),
        difficulty=ask.difficulty,
        other=ask.against or ask.stranger,
        their_skill=built_in(theirs),
    )


def _result(each: Asked, view: View) -> str:
    if roll := each.roll:
        return marked("rolled-as-asked", passed=each.passed, who=each.who, faces=rolls.faces(roll), total=roll.total)
    away = view.player_of(each.who) in view.absent
    case = "unseen" if each.rolled else "excused" if each.excused else "away" if away else "awaited"
    return marked("asked-of-one", state=case, who=each.who)


def _outcome(ask: Ask) -> str:
    if any(each.roll and each.passed is None for each in ask.asked):
        return marked("ask-ended", passed_by="open", skill=built_in(ask.skill))
    passed = [each.who for each in ask.asked if each.passed]
    unseen = any(each.rolled and each.roll is None for each in ask.asked)
    case = "secret" if unseen else "some" if passed else "none" if any(each.rolled for each in ask.asked) else "closed"
    return marked("ask-ended", passed_by=case, skill=built_in(ask.skill), passed=passed)
