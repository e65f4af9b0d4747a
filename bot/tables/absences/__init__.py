"""What players do about a seat that is left empty, and what they decide together."""
