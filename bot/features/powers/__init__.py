"""Spells, potions and monsters' gifts: making them and using them."""
