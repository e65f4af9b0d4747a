"""Trying out a turn in private."""
