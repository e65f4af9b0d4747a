"""Scenes as text: what all games share."""
