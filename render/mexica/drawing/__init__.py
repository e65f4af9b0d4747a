"""Mexica in pictures."""
