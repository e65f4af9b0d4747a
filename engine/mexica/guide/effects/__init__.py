"""What actions cost, gain and lose. Refusals, suggestions and the console all take their facts from here."""
