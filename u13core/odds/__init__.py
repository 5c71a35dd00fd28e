"""Odds, worked out by asking the same rules that play uses."""

from u13core.odds.encounter import forecast
from u13core.odds.fairness import Luck, luck
from u13core.odds.outlook import HORIZON, Forecast
from u13core.odds.rolls import CheckOdds, HarmOdds, check_odds, harm_odds, hit_odds, percent

__all__ = [
    "HORIZON",
    "CheckOdds",
    "Forecast",
    "HarmOdds",
    "Luck",
    "check_odds",
    "forecast",
    "harm_odds",
    "hit_odds",
    "luck",
    "percent",
]
