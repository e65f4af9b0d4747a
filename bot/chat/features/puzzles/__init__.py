"""/puzzle, and its daily post."""
