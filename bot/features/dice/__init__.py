"""Free-form rolls."""
