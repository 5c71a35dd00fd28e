"""The help pages and the welcome."""
