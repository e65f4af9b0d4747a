"""Slash commands, buttons, messages and their delivery. No rule lives here."""
