"""Tikal in words."""
