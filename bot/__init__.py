"""The Discord bot, its database and its command line."""
