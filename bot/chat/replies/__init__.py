"""How a command or a tap is let in and answered."""
