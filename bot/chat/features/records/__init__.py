"""Exporting a game as a file, and going on from one."""
