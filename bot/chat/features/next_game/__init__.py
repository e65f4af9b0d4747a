"""Playing one game after another in one private message, wherever one is."""
