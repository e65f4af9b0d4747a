"""Leagues: they open games on the tables and read their results, and hold no rule of play."""
