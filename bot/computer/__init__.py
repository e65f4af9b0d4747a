"""The computer at the tables: its turns, hints and reviews, and the processes in which it thinks."""
