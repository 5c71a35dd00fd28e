"""Campaigns and their tables: GMs, settings, joining and leaving."""
