"""State in, PNG or text out."""
