"""What belongs to a person: their settings, their results, and their erasure."""
