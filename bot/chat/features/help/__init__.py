"""The rules, and how the bot is used."""
