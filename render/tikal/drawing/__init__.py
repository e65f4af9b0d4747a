"""Tikal in pictures."""
