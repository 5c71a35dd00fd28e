"""What the fallen leave, and how the party shares it."""
