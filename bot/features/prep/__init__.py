"""What a GM prepares: the bestiary and plans."""
