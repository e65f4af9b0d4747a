"""The fewest screen taps in which recorded turns can be played, and the bytes uploaded meanwhile."""
