"""Playing turns, planning them and taking them back."""
