"""When things are due at a table, and what happens then."""
