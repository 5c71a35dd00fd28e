"""A table's settings, on request."""

from bot.features.cards.views import narration
from bot.features.table.actions.table_settings import RulesShown
from bot.ui.drawing import draw
from bot.ui.message import Message
from bot.ui.text import capital
from bot.ui.words import marked


@draw.register
def _rules(result: RulesShown) -> Message:
    lines = [f"- {capital(setting)}" for setting in narration.settings(result.rules)]
    return Message("\n".join([marked("settings-shown"), *lines, marked("how-to-change-settings")]))
