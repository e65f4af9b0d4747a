"""The computer's suggestion for a turn."""
