"""Playing a turn, and the boards and pings that are posted for it."""
