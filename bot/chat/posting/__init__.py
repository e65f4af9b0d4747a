"""How a table's notices become messages in Discord."""
