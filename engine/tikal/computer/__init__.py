"""How the computer plays Tikal: its compound moves, and what it takes a position to be worth."""
