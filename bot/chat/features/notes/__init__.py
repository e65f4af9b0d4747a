"""A private note for a game."""
