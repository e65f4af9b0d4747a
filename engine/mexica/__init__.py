"""Mexica, by Wolfgang Kramer and Michael Kiesling."""
