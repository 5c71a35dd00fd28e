"""An export's file, and the report of an import."""

from collections.abc import Sequence

from bot import exchange
from bot.engine.results import File
from bot.features.data.actions.files import Exported, Imported
from bot.ui.drawing import draw
from bot.ui.message import Button, Message
from bot.ui.text import esc
from bot.ui.words import marked, say
from u13core.errors import Phrase
from u13core.visibility import HiddenFoe

_MOST_NAMES = 8


@draw.register
def _exported(result: Exported) -> Message:
    if result.view and result.story is not None:
        data, pictures, passages = exchange.write_campaign(result.view, result.characters, result.story)
        pictures += result.pictures_left_out
        text = marked("campaign-exported", whole=not (pictures or passages), pictures=pictures, passages=passages)
        file = File("unlucky13-campaign.json", data)
    elif view := result.view:
        veiled = any(isinstance(figure, HiddenFoe) for figure in view.figures)
        text = marked("table-exported-with-veiled-foes" if veiled else "table-exported")
        file = File("unlucky13-table.json", exchange.write_table(view))
    elif result.characters:
        text = marked("characters-exported")
        file = File("unlucky13-characters.json", exchange.write_characters(result.characters))
    else:
        text = marked("bestiary-exported")
        file = File("unlucky13-bestiary.json", exchange.write_bestiary(result.beasts, result.plans))
    return Message(text if exchange.fits(file.data) else marked("exported-too-large"), files=[file])


@draw.register
def _imported(result: Imported) -> Message:
    lines = [
        Phrase("imported"),
        result.added and Phrase("import-added", names=_some(result.added)),
        result.replaced and Phrase("import-replaced", names=_some([name for name, _ in result.replaced])),
        result.same and Phrase("import-left-unchanged", names=_some(result.same)),
        result.npcs and Phrase("import-brought-foes", names=_some(result.npcs)),
        *result.notes,
    ]
    text = "\n".join(say(line) for line in lines if isinstance(line, Phrase))
    return Message(esc(text), rows=[list(map(Button.of, result.buttons))], transient=True)


def _some(names: Sequence[Phrase | str]) -> Phrase | str:
    shown = ", ".join(map(say, names[:_MOST_NAMES]))
    return Phrase("names-and-more", names=shown, more=len(names) - _MOST_NAMES) if names[_MOST_NAMES:] else shown
