"""Mexica in words."""
