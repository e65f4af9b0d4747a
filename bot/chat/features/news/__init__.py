"""The news of a table, and the pings of whatever waits for an answer."""
