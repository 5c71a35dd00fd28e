"""Undo, the log and catching up."""
