"""How the computer plays Mexica: its compound moves, and what it takes a position to be worth."""
