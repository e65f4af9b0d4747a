"""What the bot does by itself: work that has fallen due, backups, and the check after a restore."""
