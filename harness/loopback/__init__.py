"""A Discord on 127.0.0.1, against which `sacbe run` uses discord.py's own HTTP client and gateway."""
