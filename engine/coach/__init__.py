"""The coach, which gives a person hints on a turn and reviews their finished games."""
