"""The report of an import."""

from collections.abc import Sequence

from bot.game.actions.files import Imported
from bot.render.drawing import draw
from bot.render.message import Button, Message
from bot.render.text import esc
from bot.render.words import say
from u13core.errors import Phrase

_MOST_NAMES = 8


@draw.register
def _imported(result: Imported) -> Message:
    lines = [
        Phrase("imported"),
        result.added and Phrase("import added", names=_some(result.added)),
        result.replaced and Phrase("import replaced", names=_some([name for name, _ in result.replaced])),
        result.same and Phrase("import left unchanged", names=_some(result.same)),
        result.npcs and Phrase("import brought foes", names=_some(result.npcs)),
        *result.notes,
    ]
    text = "\n".join(say(line) for line in lines if isinstance(line, Phrase))
    return Message(esc(text), rows=[list(map(Button.of, result.buttons))], private=True, transient=True)


def _some(names: Sequence[Phrase | str]) -> Phrase | str:
    shown = ", ".join(map(say, names[:_MOST_NAMES]))
    return Phrase("names and more", names=shown, more=len(names) - _MOST_NAMES) if names[_MOST_NAMES:] else shown
