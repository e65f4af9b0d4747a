"""/explore and /plan: a private board on a game, with up to three lines."""
