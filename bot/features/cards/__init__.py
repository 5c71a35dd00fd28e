"""The card that tells of any action, and the prompts for what comes next."""
