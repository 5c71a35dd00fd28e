"""The reminder for those who have long been awaited."""

from bot.game.actions.catching_up import CatchUp
from bot.game.reminders import Reminder
from bot.render import prompts
from bot.render.drawing import draw
from bot.render.message import Button, Message
from bot.render.text import mention
from bot.render.words import marked


@draw.register
def reminder(result: Reminder) -> Message:
    calls = " ".join(map(mention, sorted(result.people)))
    lines = [f"⏰ {calls} {marked('reminder', case=result.last, since=result.since)}", prompts.next_line(result.view)]
    rows = [prompts.buttons(result.view, result.waits), [Button.saying("catch up button", CatchUp())]]
    return Message("\n".join(lines), rows=rows, pings=result.people)
