"""An outsider's account of fair play.

What people were told comes from the messages that arrived, and what they agreed to from what they sent. What
they lost comes from the stored games. The bot's own clocks, warnings and votes are never read.
"""
