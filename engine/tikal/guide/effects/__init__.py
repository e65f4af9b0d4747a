"""What actions cost, gain and lose, and the default choices. Typed commands, autocomplete and the console
all take these facts from here."""
