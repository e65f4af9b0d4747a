"""What the computer has to say of a person's play: advice on a turn, and the review of a game."""
