"""First aid, healing and rest."""
