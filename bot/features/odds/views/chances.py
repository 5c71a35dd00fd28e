"""Odds, forecasts and luck."""

from collections import Counter

from bot.engine.results import File
from bot.features.odds.actions.odds import Arms, CheckChances, DefenseChances, FightChances, ForecastShown, LuckShown
from bot.features.odds.views import charts
from bot.ui import meters, rolls
from bot.ui.drawing import draw
from bot.ui.message import Color, Embed, Message
from bot.ui.text import Markup, esc
from bot.ui.words import marked, percent, plain
from u13core import odds
from u13core.checks import Outcome, Terms
from u13core.odds.fairness import ENOUGH_DICE
from u13core.pending import Purpose

_MOST_LISTED = 12


@draw.register
def check(result: CheckChances) -> Message:
    favored = marked("chance-of-20", chance=percent(odds.check_odds(result.terms.edge).favored))
    embed = Embed(marked("check-odds-title"), [*_outcomes(result.terms, Purpose.SKILL), favored], Color.BOARD)
    return Message(_headline(result.terms, Purpose.SKILL), [embed])


@draw.register
def fight(result: FightChances) -> Message:
    attacker, target, purpose = result.attacker, result.target, result.purpose
    (terms, harm), *called = result.ways
    lines = [
        *([meters.power_line(result.weapon.power)] if result.weapon.power else ()),
        _headline(terms, purpose),
        _harm(harm),
        *_outcomes(terms, purpose),
        *[f"*{rolls.why_kind(result.kind, result.weapon, target.armor_value)}*"] * result.weapon.damages,
        marked("meter-now", state=meters.state(target.meter)),
    ]
    if purpose is Purpose.ATTACK:
        title = marked("deed", deed="attack", who=attacker, other=target)
    else:
        title = marked("deed", deed="defense", who=target, other=attacker)
    embeds = [Embed(title, lines, Color.BOARD, footer=plain("how-harm-counts"))]
    embeds += [
        Embed(marked("called-shot-odds"), [_headline(t, Purpose.ATTACK), _harm(h)], Color.BOARD) for t, h in called
    ]
    content = marked("chance-of-harm", chance=percent(1 - harm.unharmed), attacker=attacker, target=target)
    return Message(content, embeds)


@draw.register
def defenses(result: DefenseChances) -> Message:
    defender, harm = result.defender, result.harm
    alike = Counter((foe.name, weapon.name, terms.edge) for foe, weapon, terms in result.attacks)
    each = [
        marked(
            "one-of-the-attacks",
            foe=foe,
            weapon=weapon,
            times=times,
            dodge=percent(odds.check_odds(edge).outright),
        )
        for (foe, weapon, edge), times in alike.items()
    ]
    if unlisted := each[_MOST_LISTED:]:
        each[_MOST_LISTED:] = [marked("more", more=len(unlisted))]
    lines = [_harm(harm), *each, marked("meter-now", state=meters.state(defender.meter))]
    title = marked("defenses-title", who=defender, attacks=len(result.attacks))
    content = marked("chance-of-any-harm", chance=percent(1 - harm.unharmed), attacks=len(result.attacks), who=defender)
    return Message(content, [Embed(title, lines, Color.BOARD, footer=plain("how-harm-counts"))])


@draw.register
def forecast(result: ForecastShown) -> Message:
    seen = result.forecast
    low, high = (plain("round-or-more", round=each) if each == odds.HORIZON else each for each in seen.likely_rounds)
    win = chance(seen, seen.win)
    lines: list[str] = [marked("wins-and-losses", win=win, margin=_margin(seen), loss=chance(seen, seen.loss))]
    if result.arms:
        lines.append(weapons(result.arms))
    if worse := result.worse:
        lines.append(
            marked(
                "with-worse-weapons", win=chance(worse, worse.win), margin=_margin(worse), arms=_arms(result.worse_arms)
            )
        )
    if seen.median_rounds < odds.HORIZON:
        lines.append(marked("fights-length", rounds=seen.median_rounds, low=low, high=high))
    if seen.endless:
        lines.append(marked("may-never-end", going=chance(seen, seen.unfinished), rounds=odds.HORIZON))
    drops = sorted(seen.drops, key=lambda drop: -drop[1])
    lines.append(marked("someone-drops", chance=chance(seen, seen.casualty)))
    if drops[1:] and drops[0][1]:
        lines.append(marked("most-at-risk", who=drops[0][0]))
    lines += [marked("chance-of-dropping"), *(f"{esc(name)}: {chance(seen, share)}" for name, share in drops)]
    if result.skipped:
        lines.append(marked("away-and-left-out", names=list(result.skipped)))
    if result.defending:
        lines.append(marked("away-and-defending", names=list(result.defending)))
    lines.append(marked("how-it-is-forecast"))
    lines += [marked("how-powers-are-forecast")] * result.with_powers
    chart = File("rounds.png", charts.length_chart(seen)) if result.pictures else None
    embed = Embed(marked("forecast-title"), lines, Color.BOARD, chart, alt=plain("length-chart", low=low, high=high))
    return Message(marked("party-wins", win=win), [embed])


@draw.register
def luck(result: LuckShown) -> Message:
    seen = result.luck
    lines = [
        marked("luck-with-dice", dice=seen.dice, mean=seen.mean),
        marked("luck-with-13s", thirteens=seen.thirteens, checks=seen.checks, expected=seen.expected_thirteens),
        marked("faces-fell", counts=list(seen.counts)),
        marked("how-luck-counts", entries=result.entries),
    ]
    chart = File("luck.png", charts.luck_chart(seen)) if result.pictures and seen.dice else None
    title = marked("luck-title", one_player=bool(result.player), who=result.player)
    embed = Embed(title, lines, Color.BOARD, chart, alt=plain("luck-chart"))
    return Message(verdict(seen), [embed] if seen.dice else [])


def chance(seen: odds.Forecast, share: float) -> str:
    """What every simulated fight did is not certain for that."""
    return percent(share) if seen.exact or 0 < share < 1 else plain("nearly", share=share)


def verdict(seen: odds.Luck) -> str:
    if seen.p_value is None:
        return marked("too-few-dice", dice=seen.dice, enough=ENOUGH_DICE)
    if seen.p_value >= 1 / 20:
        return marked("usual-dice")
    if seen.p_value >= 1 / 1000:
        return marked("unusual-dice", times=float(f"{1 / seen.p_value:.1g}"))
    return marked("very-unusual-dice")


def weapons(arms: Arms) -> Markup:
    return marked("weapons-forecast", arms=_arms(arms))


def _margin(seen: odds.Forecast) -> Markup:
    return marked("exact") if seen.exact else marked("margin", points=max(seen.margin * 100, 0.1), fights=seen.trials)


def _arms(arms: Arms) -> list[Markup]:
    return [marked("armed-with", who=meters.names(fighters), weapons=used) for used, fighters in arms.items()]


def _harm(harm: odds.HarmOdds) -> str:
    return marked("harm-odds", unharmed=percent(harm.unharmed), wounded=percent(harm.wounded), out=percent(harm.out))


def _outcomes(terms: Terms, purpose: Purpose) -> list[str]:
    chances = odds.check_odds(terms.edge)
    each = (marked("chance-of", outcome=outcome, chance=percent(getattr(chances, outcome))) for outcome in Outcome)
    return [f"*{rolls.why_edge(terms, purpose)}*", *each]


def _headline(terms: Terms, purpose: Purpose) -> str:
    chances = odds.check_odds(terms.edge)
    return marked(
        "chance-to", purpose=purpose, outright=percent(chances.outright), at_best=percent(1 - chances.failure)
    )
