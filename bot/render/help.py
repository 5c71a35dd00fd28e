"""The pages of /help."""

from bot.game.actions.general import TOPICS, Help, HelpShown
from bot.game.results import Choice
from bot.render import meters
from bot.render.drawing import draw
from bot.render.message import Color, Menu, Message, Panel

_PAGES = {
    "start": (
        "Getting started",
        """**GM:** `/encounter start foe:Scorpion` makes this channel your table and posts the board.
**Players:** press **Join**. With no character yet, you get a short form.
From there it is all buttons: players press **Attack** and **Defend**, and the GM presses **Foes attack**.
Nothing expires, and the GM can `/undo` anything.
Outside a fight, `/check` rolls a skill and `/roll` any dice.
*Unlucky 13 is from the Vagabond GM blog. This bot is an unofficial aid.*""",
    ),
    "rules": (
        "The rules in brief",
        f"""**Checks.** Skill above the difficulty: the highest two of 3d12. Equal: 2d12. Below: the lowest two of 3d12.
14 or more succeeds, and 24 is critical. **13** fails, unless you accept a Bad Thing, which the GM then names.
**Combat.** Only players roll: Fighting against Agility to attack, Agility against Fighting to defend.
**Damage.** Weapon above armor: the lowest of 2d12. Otherwise the lowest of 3d12. Firearms and the like: 1d12.
**The meter.** The roll names one box of twelve. Armor ignores the boxes up to its value. If the box is full, the \
wound moves up to the next free one and keeps its real value: 6 (5) is a 5 in box 6. A wound on a skull takes you out.
{meters.KEY}""",
    ),
    "playing": (
        "Playing a character",
        """**Attack** uses your last target and weapon. **Aim…** changes them, or calls a shot.
**Defend** answers every attack on you.
`/attack`, `/defend` and `/check` do the same by typing, and take real dice: `dice:5 7 11`.
`/character create name:Jalice weapons:Dagger 1 armor:Leather 2, Shield 1 skills:First Aid 1`
`/character` also has `show`, `edit`, `list`, `use` and `delete`.
`/gear drop` and `/gear take` move a weapon or a piece of armor. `/meter` shows wounds.
`/odds attack` and `/odds defense` give your chances.
`/table away` lets the fight go on without you.""",
    ),
    "gm": (
        "Running a table",
        """`/foe add name:Minion count:8` takes stats from the bestiary or its options. `hidden` keeps them secret.
`/foe` also has `attack`, `edit`, `status` and `remove`. `/bestiary save` keeps your own foes.
**Foes attack** keeps last round's pairings, and **Pairings…** changes a target or weapon.
The round ends by itself, or with **Next round**. **Nudge** pings whoever is awaited.
`/damage` is for falls and poison, `/condition` for what moves the edge, and `/wound` for corrections.
`/undo` and `/redo` go any number of steps, and `/log` has everything.
`/encounter show` posts the board and all open questions again.
`/odds encounter` says whether the fight is fair.
`/table gm` hands over, and `/table settings` has the house rules.""",
    ),
    "recovery": (
        "First aid and rest",
        """**Treat wounds**, or `/firstaid`, rolls First Aid once for each untreated wound, at 10 minutes a wound.
A success lowers it by the lower of the two dice that count, and a failure by 1. No wound is treated twice.
`limit` treats only the most serious. During a fight it is the GM's call.
`/rest` rolls Health for each wound, each day. A success lowers it by 1.
Give `days`, or `until_healed`. The GM rests the whole party.""",
    ),
    "dice": (
        "Dice notation",
        """`/roll 2d6+3` · `d%` · `4dF`
Keep and drop: `4d6kh3` · `2d20kl` · `4d6dl` · `4d6pl1`
Explode: `3d6!` · Reroll: `2d6r1` · Count successes: `6d10>=7`
Repeat: `6x 4d6dl`
The game's words: `bonus` · `penalty` · `major` · `greater` · `standard`
Words of your own go in `comment`. `secret` shows the roll only to you and the GM, until you press Reveal.""",
    ),
    "data": (
        "Your data",
        """`/export` saves this table, your characters or your bestiary, and `/import` reads them back on any server.
`/import` also reads a bestiary from a spreadsheet saved as CSV, with columns named like the options of `/foe add`.
`/privacy show`, `export` and `delete` cover everything that is stored about you.
The bot stores no chat messages.""",
    ),
}


@draw.register
def page(result: HelpShown) -> Message:
    title, text = _PAGES[result.topic]
    policy = [f"Privacy policy: {result.privacy_url}"] if result.privacy_url and result.topic == "data" else []
    topics = [Choice(_PAGES[topic][0], Help(place)) for place, topic in enumerate(TOPICS) if topic != result.topic]
    panel = Panel(title, [text, *policy], Color.BOARD)
    return Message("Unlucky 13 help", [panel], [Menu("More topics", topics)], private=True, transient=True)
