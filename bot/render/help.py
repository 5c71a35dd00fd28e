"""The pages of /help."""

from bot.game.actions.general import TOPICS, Help, HelpShown
from bot.game.results import Choice
from bot.render import meters
from bot.render.drawing import draw
from bot.render.message import Color, Menu, Message, Panel
from bot.render.words import marked
from u13core.errors import Phrase


@draw.register
def page(result: HelpShown) -> Message:
    text = marked("help page", case=result.topic, key=meters.KEY)
    policy = [f"Privacy policy: {result.privacy_url}"] if result.privacy_url and result.topic == "data" else []
    topics = [
        Choice(Phrase("help title", case=topic), Help(place))
        for place, topic in enumerate(TOPICS)
        if topic != result.topic
    ]
    panel = Panel(marked("help title", case=result.topic), [text, *policy], Color.BOARD)
    return Message("Unlucky 13 help", [panel], [Menu("More topics", topics)], private=True, transient=True)
