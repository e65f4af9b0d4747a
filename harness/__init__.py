"""What the tests and the benchmarks share: the bot on a simulated server, and games to put on it."""
