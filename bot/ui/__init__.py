"""Messages, buttons, sentences and pictures that every feature uses. Whatever users typed is escaped here."""
