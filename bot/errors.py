"""How the database can fail."""


class Unusable(Exception):
    """A database that this process must not use. `str()` of it tells the host why."""


class StorageFailed(Exception):
    """A transaction did not happen: the disk is full, say, or another program holds the database."""
