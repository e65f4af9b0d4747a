"""How the database and the workers can fail."""


class Unusable(Exception):
    """A database that this process must not use. `str()` of it tells the host why."""


class InUse(Unusable):
    """A database that another Sacbe process holds."""


class StorageFailed(Exception):
    """A transaction did not happen: the disk is full, say, or another program holds the database."""


class WorkFailed(Exception):
    """An `OSError` in drawing or thinking, which must not be taken for one of the network's."""
