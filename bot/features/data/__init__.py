"""Export, import and privacy."""
