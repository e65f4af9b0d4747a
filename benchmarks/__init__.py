"""Benchmarks, and tools for tuning the pictures and the computer player."""
