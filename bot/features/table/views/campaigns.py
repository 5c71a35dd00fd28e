"""What concerns more than one table of a campaign."""

from bot.engine.saving import LeftTheFight
from bot.features.table.actions.campaigns import GmsShown
from bot.features.table.actions.travel import CameBack, ChangedMeanwhile, ShowChanges
from bot.ui import meters
from bot.ui.drawing import draw, line
from bot.ui.message import Button, Embed, Message
from bot.ui.text import clip, mention
from bot.ui.words import marked
from u13core.moves.linking import Linked

_LONGEST_LINE = 1500


@line.register
def _linked(event: Linked) -> str:
    return marked("linked", joined=event.joined, channel=event.channel)


@draw.register
def _left_the_fight(result: LeftTheFight) -> Message:
    told = marked("left-the-fight", count=len(result.names), names=result.names, number=result.number)
    return Message(told, silent=True)


@draw.register
def _came_back(result: CameBack) -> Message:
    button = Button.saying("what-changed-button", ShowChanges())
    return Message(marked("came-back", count=len(result.names), names=result.names), rows=[[button]], silent=True)


@draw.register
def _changed_meanwhile(result: ChangedMeanwhile) -> Message:
    lines = [
        clip(marked("changes-of", who=back, changes=changes), _LONGEST_LINE)
        for left, back in result.sheets
        if (changes := meters.differences(left, back))
    ]
    return Message(marked("changed-meanwhile"), [Embed(lines=lines)] if lines else [])


@draw.register
def _gms(result: GmsShown) -> Message:
    told = marked("run-by", has_gm=bool(result.gms), gms=list(map(mention, result.gms)))
    return Message(told, rows=[list(map(Button.of, result.buttons))], transient=True, once=True)
