"""Scenes as pictures: what all games share."""
