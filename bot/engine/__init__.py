"""The only write path: lock, load, run, save. It knows no feature, and nothing of Discord."""
