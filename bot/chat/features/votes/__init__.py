"""Pausing, abandoning and rewinding."""
