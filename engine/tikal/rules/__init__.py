"""The rules of Tikal, and nothing of typing, menus or the computer player."""
