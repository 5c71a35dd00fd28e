"""The menu behind Other…, and the lines for such turns."""

from bot.engine.requests import key
from bot.engine.results import Choice
from bot.features.fight.actions.attacks import Aim
from bot.features.fight.actions.turns import OtherTurns, TakeTurn
from bot.ui.drawing import draw, line
from bot.ui.message import Button, Message, Row, menus
from bot.ui.story import story
from bot.ui.words import marked, plain
from u13core.errors import Phrase
from u13core.moves.turns import Deed, TookTurn


@draw.register
def other_turns(result: OtherTurns) -> Message:
    actor, turn = result.actor, (result.round_id, result.actor.id)
    choices = [
        Choice(Phrase("do-something"), TakeTurn(*turn, Deed.ACT), Phrase("with-or-without-a-check")),
        *(
            Choice(Phrase("help-a-friend", friend=c), TakeTurn(*turn, Deed.HELP, c.id), Phrase("what-help-does"))
            for c in result.friends
        ),
        *(
            Choice(
                Phrase("use-an-item", item=item),
                TakeTurn(*turn, item=key(item)),
                Phrase("items-left", count=item.count),
            )
            for item in actor.items
        ),
        *(
            Choice(Phrase("pick-up", piece=piece), TakeTurn(*turn, gear=key(piece)))
            for piece in actor.gear
            if piece.dropped
        ),
        Choice(Phrase("wait"), TakeTurn(*turn, Deed.WAIT)),
        Choice(Phrase("flee"), TakeTurn(*turn, Deed.FLEE), Phrase("what-fleeing-risks")),
    ]
    rows: list[Row] = [*menus(plain("turn-menu"), choices), [Button.saying("aim-button", Aim(*turn))]]
    return Message(marked("which-turn", who=actor), rows=rows, transient=True)


@line.register
def _took_turn(event: TookTurn) -> str:
    case = event.deed if event.what else f"{event.deed} bare"
    told = marked("turn", deed=case, who=event.who, friend=event.friend, what=story(event.what))
    return f"{told} {marked('help-does-not-stack')}" if event.needless else told
