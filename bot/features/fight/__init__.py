"""Encounters: starting and ending them, attacks, defenses, foes and the board."""
