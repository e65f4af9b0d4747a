"""The console: one private message that stays for a turn, and is changed in place by each tap."""
