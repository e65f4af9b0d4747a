"""The connection to Discord, its errors, and what it says of permissions."""
