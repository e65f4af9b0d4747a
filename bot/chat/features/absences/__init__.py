"""Skipping a turn, stand-ins, giving a seat away, and resigning."""
