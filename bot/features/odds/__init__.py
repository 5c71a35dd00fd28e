"""Odds, forecasts and luck."""
