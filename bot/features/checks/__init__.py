"""Skill checks, the GM's requests for them, 13s and Bad Things."""
