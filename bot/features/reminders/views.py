"""The reminder for those who have long been awaited."""

from bot.features.cards.views import prompts
from bot.features.history.actions.catching_up import CatchUp
from bot.features.reminders.actions import Reminder
from bot.ui.drawing import draw
from bot.ui.message import Button, Message
from bot.ui.text import mention
from bot.ui.words import marked


@draw.register
def reminder(result: Reminder) -> Message:
    calls = " ".join(map(mention, sorted(result.people)))
    lines = [f"⏰ {calls} {marked('reminder', last=result.last, since=result.since)}", prompts.next_line(result.view)]
    rows = [prompts.buttons(result.view, result.waits), [Button.saying("catch-up-button", CatchUp())]]
    return Message("\n".join(lines), rows=rows, pings=result.people)
