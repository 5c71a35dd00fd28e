"""What concerns more than one table of a campaign."""

from bot.render.drawing import line
from bot.render.words import marked
from u13core.moves.linking import Linked


@line.register
def _linked(event: Linked) -> str:
    return marked("linked", case=event.joined, channel=event.channel)
