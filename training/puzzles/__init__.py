"""Makes the daily puzzles from games that the computer plays against itself."""
