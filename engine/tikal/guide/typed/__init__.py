"""Typed commands: the grammar of Tikal's phrases, and the actions that they stand for."""
