"""The menu behind Other…, and the lines for such turns and for the story."""

from bot.game.actions.fighting import Aim
from bot.game.actions.turns import OtherTurns, TakeTurn
from bot.game.requests import key
from bot.game.results import Choice
from bot.render.drawing import draw, line
from bot.render.message import Button, Message, menus
from bot.render.text import bold, esc
from bot.render.words import marked
from u13core.events import Said
from u13core.moves.turns import Deed, TookTurn


@draw.register
def other_turns(result: OtherTurns) -> Message:
    actor, turn = result.actor, (result.round_id, result.actor.id)
    choices = [
        Choice("Do something…", TakeTurn(*turn, Deed.ACT), "In your own words, with or without a check"),
        *(
            Choice(f"Help {c.name}", TakeTurn(*turn, Deed.HELP, c.id), "Their next check is a step up")
            for c in result.friends
        ),
        *(
            Choice(f"Use {item.name}", TakeTurn(*turn, item=key(item)), f"You have {item.count:,}")
            for item in actor.items
        ),
        *(Choice(f"Pick up {piece.name}", TakeTurn(*turn, gear=key(piece))) for piece in actor.gear if piece.dropped),
        Choice("Wait", TakeTurn(*turn, Deed.WAIT)),
        Choice("Flee", TakeTurn(*turn, Deed.FLEE), "You can still be attacked this round"),
    ]
    content = f"What does {bold(actor.name)} do instead of attacking? **Aim…** picks another target or weapon."
    return Message(
        content, rows=[*menus("This turn…", choices), [Button("Aim…", Aim(*turn))]], private=True, transient=True
    )


@line.register
def _took_turn(event: TookTurn) -> str:
    case = event.deed if event.what else f"{event.deed} "
    told = marked("turn", case=case, who=event.who, friend=event.friend, what=event.what)
    return f"{told} Help does not stack." if event.needless else told


@line.register
def _said(event: Said) -> str:
    return f"📖 {esc(event.text)}" if event.narrated else f"💬 {bold(event.who.name)}: {esc(event.text)}"
