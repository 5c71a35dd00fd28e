"""Moves: each takes a table, a request and dice, and gives a new table and what happened."""

from u13core.moves.rounds import apply, tidied

__all__ = ["apply", "tidied"]
