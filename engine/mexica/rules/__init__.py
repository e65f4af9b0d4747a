"""The rules of Mexica, and nothing of typing, menus or the computer player."""
