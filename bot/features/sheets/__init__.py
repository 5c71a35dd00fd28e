"""Characters and what is on their sheets: stats, gear, items and conditions."""
