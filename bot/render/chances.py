"""Odds, forecasts and luck."""

from bot.game.actions.odds import CheckChances, FightChances, ForecastShown, LuckShown
from bot.game.results import File
from bot.render import charts, meters, rolls
from bot.render.drawing import draw
from bot.render.message import Color, Message, Panel
from bot.render.text import bold, count, esc, listed
from u13core import odds
from u13core.checks import Terms
from u13core.odds import percent
from u13core.odds.fairness import ENOUGH_DICE
from u13core.table import Purpose


@draw.register
def check(result: CheckChances) -> Message:
    chances = odds.check_odds(result.terms.edge)
    lines = [*_outcomes(result.terms, Purpose.SKILL), f"20 or more: **{percent(chances.favored)}**"]
    return Message(_headline(result.terms, "succeed"), [Panel("Odds of a check", lines, Color.BOARD)], private=True)


@draw.register
def fight(result: FightChances) -> Message:
    attacker, target = esc(result.attacker.name), esc(result.target.name)
    attacking = result.purpose is Purpose.ATTACK
    (terms, harm), *called = result.ways
    lines = [
        _headline(terms, "hit" if attacking else "dodge"),
        _harm(harm),
        *_outcomes(terms, result.purpose),
        f"*{rolls.why_kind(result.kind, result.weapon, result.target.armor_value)}*",
        f"*Now: {meters.state(result.target.meter)}*",
    ]
    title = f"{attacker} attacks {target}" if attacking else f"{target} defends against {attacker}"
    panels = [Panel(title, lines, Color.BOARD, footer="Harm counts a 13 as refused")]
    panels += [Panel("With a called shot", [_headline(t, "hit"), _harm(h)], Color.BOARD) for t, h in called]
    return Message(f"**{percent(1 - harm.unharmed)}** that {attacker} hurts {target}.", panels, private=True)


@draw.register
def forecast(result: ForecastShown) -> Message:
    seen = result.forecast

    def rounds(number: int) -> str:
        return f"{number} or more" if number == odds.HORIZON else str(number)

    margin = f"±{max(seen.margin * 100, 0.1):.1f} points, from {count(seen.trials, 'simulated fight')}"
    low, high = map(rounds, seen.likely_rounds)
    win, loss = chance(seen, seen.win), chance(seen, seen.loss)
    lines = [f"The party wins **{win}** ({'exact' if seen.exact else margin}) and loses {loss}."]
    if seen.median_rounds < odds.HORIZON:
        lines.append(f"It lasts about **{count(seen.median_rounds, 'round')}**; 8 fights in 10 take {low} to {high}.")
    if seen.endless:
        going = chance(seen, seen.unfinished)
        lines.append(f"**This fight may never end:** {going} are still going after {odds.HORIZON} rounds.")
    drops = sorted(seen.drops, key=lambda drop: -drop[1])
    lines.append(f"Someone drops in **{chance(seen, seen.casualty)}** of fights.")
    if drops[1:] and drops[0][1]:
        lines.append(f"Most at risk: {bold(drops[0][0])}.")
    lines += ["**Chance of dropping**", *(f"{esc(name)}: {chance(seen, share)}" for name, share in drops)]
    if result.skipped:
        lines.append(f"*Away, and left out: {listed([esc(name) for name in result.skipped])}.*")
    lines.append(
        "*From a fresh round: the party goes first, refuses every 13, and all use their most dangerous weapon.*"
    )
    chart = File("rounds.png", charts.length_chart(seen)) if result.pictures else None
    content = f"The party wins {chance(seen, seen.win)} of the time."
    alt = f"A chart of the round in which the fight ends: mostly from {low} to {high}"
    return Message(content, [Panel("Odds of the encounter", lines, Color.BOARD, chart, alt=alt)], private=True)


@draw.register
def luck(result: LuckShown) -> Message:
    seen = result.luck
    lines = [
        f"{count(seen.dice, 'd12')}, averaging **{seen.mean:.2f}** where fair dice tend to 6.5.",
        f"Unlucky 13s: **{seen.thirteens}** in {count(seen.checks, 'check')}, "
        f"against {seen.expected_thirteens:.1f} expected.",
        f"*Faces 1 to 12 fell {', '.join(map(str, seen.counts))} times.*",
        f"*From this table's last {count(result.entries, 'entry', 'entries')}. "
        "Dice entered by hand do not count, nor do those of a rest of several days.*",
    ]
    chart = File("luck.png", charts.luck_chart(seen)) if result.pictures and seen.dice else None
    title = f"{esc(result.player.name)}'s luck" if result.player else "This table's luck"
    panel = Panel(title, lines, Color.BOARD, chart, alt="A chart of how often each face fell")
    return Message(verdict(seen), [panel] if seen.dice else [], private=True)


def chance(seen: odds.Forecast, share: float) -> str:
    """What every simulated fight did is not certain for that."""
    return percent(share) if seen.exact or 0 < share < 1 else f"nearly {share:.0%}"


def verdict(seen: odds.Luck) -> str:
    if seen.p_value is None:
        return f"Too few dice to tell: {seen.dice} so far, and it takes at least {ENOUGH_DICE}."
    if seen.p_value >= 1 / 20:
        return "Nothing unusual: fair dice often stray this far from the average."
    if seen.p_value >= 1 / 1000:
        times = float(f"{1 / seen.p_value:.1g}")
        return f"Unusual, but no proof: fair dice stray this far about 1 time in {times:,.0f}."
    return "Very unusual: fair dice stray this far less than 1 time in 1,000."


def _harm(harm: odds.HarmOdds) -> str:
    return (
        f"No harm **{percent(harm.unharmed)}** · a wound **{percent(harm.wounded)}** · "
        f"out of action **{percent(harm.out)}**"
    )


def _outcomes(terms: Terms, purpose: Purpose) -> list[str]:
    chances = odds.check_odds(terms.edge)
    return [
        f"*{rolls.why_edge(terms, purpose)}*",
        f"Failure (2–12): **{percent(chances.failure)}**",
        f"Unlucky 13: **{percent(chances.thirteen)}**",
        f"Success (14–23): **{percent(chances.success)}**",
        f"Critical (24): **{percent(chances.critical)}**",
    ]


def _headline(terms: Terms, verb: str) -> str:
    chances = odds.check_odds(terms.edge)
    outright = chances.success + chances.critical
    return f"**{percent(outright)}** to {verb}, or {percent(outright + chances.thirteen)} with a Bad Thing on a 13."
