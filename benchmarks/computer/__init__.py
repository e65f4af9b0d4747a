"""Measures and trains the computer player. docs/computer.md has the method."""
