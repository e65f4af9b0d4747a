"""A person's settings, and a server's."""
