"""Lists of games: a server's, and a person's own."""
