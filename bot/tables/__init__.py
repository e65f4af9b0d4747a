"""What a table does: lobby, play, undo, clocks, seats, ratings. Nothing here knows Discord."""
