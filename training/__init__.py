"""Makes the weights that the computer player uses. docs/computer.md has the method."""
