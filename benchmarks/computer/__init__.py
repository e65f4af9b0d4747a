"""Measures the computer player and the coach. docs/computer.md has the method."""
