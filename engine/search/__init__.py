"""Computer players, written once for any game."""
