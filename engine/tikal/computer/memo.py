"""A cache that is as quick to read as a dict, which the evaluation reads millions of times."""

from collections.abc import Callable
from typing import Any, TypeVar

K = TypeVar("K")
V = TypeVar("V")


class Memo(dict[K, V]):
    """A dict that computes a missing value when it is asked for, and empties itself when it is full."""

    def __init__(self, work_out: Callable[[K], V], size: int = 4096) -> None:
        self._work_out, self._size = work_out, size

    def __missing__(self, key: K) -> V:
        if len(self) >= self._size:
            self.clear()
        value = self[key] = self._work_out(key)
        return value


#: Returns `memo[key]`. It is meant for `map`, where it is quicker than `operator.getitem`.
look_up: Callable[[Memo[Any, Any], Any], Any] = dict.__getitem__
