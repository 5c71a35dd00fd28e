"""Characters who come to a table, change hands, or are changed at another."""

from discord import ButtonStyle

from bot.game.actions.giving import AnswerOffer, OfferMade
from bot.game.actions.joining import How, Join, KitsOffered
from bot.game.saving import ChangedElsewhere
from bot.render import narration
from bot.render.drawing import draw, line
from bot.render.message import Button, Color, Message, Panel
from bot.render.text import chunks, clip, mention
from bot.render.words import marked
from u13core import statlists
from u13core.kits import KITS
from u13core.moves.giving import Giving


@draw.register
def kits(result: KitsOffered) -> Message:
    lines = [
        marked(
            "kit",
            kit=kit,
            skills=statlists.write(skill for skill in kit.all_skills if skill.level),
            gear=statlists.write(kit.gear),
        )
        for kit in KITS
    ]
    rows = [
        [Button(kit.name, Join(kit=place), ButtonStyle.success) for place, kit in enumerate(KITS)],
        [Button.saying("own character button", Join(how=How.FORM))],
    ]
    panel = Panel(lines=lines, color=Color.BOARD, footer=marked("kits are suggestions"))
    return Message(marked("choose a kit"), [panel], rows, private=True, transient=True, once=True)


@draw.register
def offer_made(result: OfferMade) -> Message:
    number = result.entry.number
    row = [
        Button.saying("accept offer button", AnswerOffer(number, accept=True), ButtonStyle.success),
        Button.saying("call it off button", AnswerOffer(number)),
    ]
    told = "\n".join([*narration.lines(result.entry.events), f"-# #{number}"])
    return Message(f"{mention(result.to)} {told}", rows=[row], pings=frozenset({result.to}))


@draw.register
def changed_elsewhere(result: ChangedElsewhere) -> Message:
    """Always one message, which notifies nobody. The log has it in full."""
    entry = result.entry
    told, *more = chunks((clip(text, 300) for text in narration.lines(entry.events)), 1500)
    footer = marked("changed by", case=bool(more), number=entry.number, name=entry.user_name, channel=result.channel)
    return Message(f"{told}\n{footer}", silent=True)


@line.register
def _giving(event: Giving) -> str:
    return marked("giving", case=event.stage if event.to.name else "nameless", who=event.who, to=event.to)
