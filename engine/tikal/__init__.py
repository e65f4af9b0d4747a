"""Tikal, by Wolfgang Kramer and Michael Kiesling."""
