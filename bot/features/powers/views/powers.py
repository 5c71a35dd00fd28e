"""The panel behind Powers…, and the lines for powers that are made or used."""

from discord import ButtonStyle

from bot.engine.requests import key
from bot.engine.results import Choice
from bot.features.powers.actions.making import PowerSaved, SavePower, SecretPowerSaved
from bot.features.powers.actions.undoing import UndoPower
from bot.features.powers.actions.using import Offered, PowersShown, ShowPowers, UsePower
from bot.ui import meters, voice
from bot.ui.drawing import draw, line
from bot.ui.message import Button, Color, Embed, Menu, Message, Row, in_rows, menus
from bot.ui.text import esc, mention
from bot.ui.words import marked, percent, plain, say
from u13core import costs
from u13core.combatant import Combatant
from u13core.moves.powers import PowerChanged, PowerUsed
from u13core.names import same_thing
from u13core.ready_made import powers_in


@draw.register
def powers_shown(result: PowersShown) -> Message:
    user, round_id = result.user, result.round_id
    buttons = [
        Button.saying(
            "power-button",
            UsePower(round_id, user.id, key(each.power), each.target.id if each.target else None),
            ButtonStyle.primary,
            aimed=bool(each.target),
            power=each.power,
            target=each.target,
        )
        for each in result.offered
        if not each.obstacle
    ]
    rows: list[Row] = [*in_rows(buttons, 3 if round_id and len(buttons) < 10 else 5)]
    foes = [Choice(foe.name, ShowPowers(round_id, user.id, foe.id)) for foe in result.foes]
    rows += menus(plain("power-targets-menu"), foes)
    if not (round_id and result.offered):  # in a fight, the panel is for the turn
        rows += _making(user)
    embeds = [Embed(lines=[_offer(each, user) for each in result.offered], color=Color.BOARD)] if result.offered else []
    return Message(marked("powers-of", any=bool(embeds), who=user), embeds, rows, transient=True)


def _making(user: Combatant) -> list[Row]:
    known = [Choice(each.name, SavePower(user.id, power=key(each))) for each in user.powers]
    new = [
        Choice(each.name, SavePower(user.id, ready_made=place), meters.power(each))
        for place, each in enumerate(powers_in(voice.current().language))
        if not any(same_thing(each.name, known.name) for known in user.powers)
    ]
    rows: list[Row] = [Menu(plain("ready-made-powers-menu"), new)] if new else []
    own = Choice(plain("own-power-button"), SavePower(user.id))
    return [*rows, Menu(plain("change-a-power-menu"), [own, *known]) if known else [Button.of(own)]]


def _offer(offered: Offered, user: Combatant) -> str:
    power = offered.power
    if offered.obstacle:
        now = [esc(say(offered.obstacle))]
    else:
        now = [marked("in-stock", item=power.cost, count=costs.in_stock(user, power))] if power.cost else []
    if offered.chance is not None:
        aimed = bool(offered.target and power.hostile)
        now.insert(0, marked("power-chance", aimed=aimed, chance=percent(offered.chance), target=offered.target))
    return "\n".join([meters.power_line(power), *[f"*{' '.join(now)}*"] * bool(now)])


@draw.register
def power_saved(result: PowerSaved) -> Message:
    told = " ".join([esc(say(result.text)), *map(mention, sorted(result.pings))])
    buttons = list(map(Button.of, result.buttons))
    if result.entry:
        buttons.append(Button.saying("gm-undo-button", UndoPower(result.entry.number)))
    return Message(f"{told}\n{meters.power_line(result.power)}", rows=in_rows(buttons), pings=result.pings)


@draw.register
def secret_power_saved(result: SecretPowerSaved) -> Message:
    told = " ".join([marked("secret-power-saved", who=result.who), *map(mention, sorted(result.pings))])
    return Message(told, rows=[[Button.saying("gm-undo-button", UndoPower(result.number))]], pings=result.pings)


@line.register
def _used(event: PowerUsed) -> str:
    left = [marked("uses-left", count=event.uses_left)] if event.uses_left is not None else []
    left += [marked("items-left-of", item=event.cost, count=event.in_stock)] if event.cost else []
    return marked("power-used", limited=bool(left), who=event.who, power=event.name, left=left)


@line.register
def _changed(event: PowerChanged) -> str:
    case = "secret" if not (event.before or event.after) else "gone" if not event.after else "new"
    text = event.after and meters.power(event.after)
    case = "changed" if event.before and event.after else case
    return marked("power-changed", change=case, who=event.who, power=event.after or event.before, text=text)
