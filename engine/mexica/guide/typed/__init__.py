"""Typed phrases: their grammar, and the actions that they stand for."""
