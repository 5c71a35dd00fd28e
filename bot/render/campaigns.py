"""What concerns more than one table of a campaign."""

from bot.game.actions.travel import CameBack, ChangedMeanwhile, ShowChanges
from bot.game.saving import LeftTheFight
from bot.render import meters
from bot.render.drawing import draw, line
from bot.render.message import Button, Message, Panel
from bot.render.text import clip
from bot.render.words import marked
from u13core.moves.linking import Linked

_LONGEST_LINE = 1500


@line.register
def _linked(event: Linked) -> str:
    return marked("linked", case=event.joined, channel=event.channel)


@draw.register
def _left_the_fight(result: LeftTheFight) -> Message:
    told = marked("left the fight", case=len(result.names), names=result.names, number=result.number)
    return Message(told, silent=True)


@draw.register
def _came_back(result: CameBack) -> Message:
    button = Button.saying("what changed button", ShowChanges())
    return Message(marked("came back", case=len(result.names), names=result.names), rows=[[button]], silent=True)


@draw.register
def _changed_meanwhile(result: ChangedMeanwhile) -> Message:
    lines = [
        clip(marked("changes of", who=back, changes=changes), _LONGEST_LINE)
        for left, back in result.sheets
        if (changes := meters.differences(left, back))
    ]
    return Message(marked("changed meanwhile"), [Panel(lines=lines)] if lines else [], private=True)
