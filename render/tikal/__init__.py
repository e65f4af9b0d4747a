"""Tikal in pictures and words."""
