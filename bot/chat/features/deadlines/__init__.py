"""Deadlines, warnings, and a channel that refuses posts."""
