"""A cache for the search's inner loops."""

from collections.abc import Callable, Hashable
from typing import TypeVar

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")


class Memo(dict[K, V]):
    """A function's results by argument. A hit costs no call, and a full memo starts afresh."""

    def __init__(self, function: Callable[[K], V], capacity: int = 50_000) -> None:
        self._function = function
        self._capacity = capacity

    def __missing__(self, key: K) -> V:
        if len(self) >= self._capacity:
            self.clear()
        value = self[key] = self._function(key)
        return value
