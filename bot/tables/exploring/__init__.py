"""Private boards on a game, which change nothing of it."""
