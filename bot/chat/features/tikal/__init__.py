"""The commands of Tikal."""
