"""Mexica in pictures and words."""
