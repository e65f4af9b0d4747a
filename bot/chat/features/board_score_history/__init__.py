"""Looking at a game: /board, /score and /history."""
