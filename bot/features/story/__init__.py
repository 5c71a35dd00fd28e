"""Narration, speech, and the sessions of a campaign."""
