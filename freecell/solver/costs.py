"""How far from a win a position looks: a sum over its columns, cells and foundations."""

from collections.abc import Callable, Hashable
from typing import TypeVar

from freecell.model.cards import KING
from freecell.solver.rules import EMPTY, RANK, Home, Rules
from freecell.solver.weights import Weights

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")


class Memo(dict[K, V]):
    """A function's results by argument. A hit costs no Python call."""

    def __init__(self, function: Callable[[K], V]) -> None:
        self._function = function

    def __missing__(self, key: K) -> V:
        value = self[key] = self._function(key)
        return value


class Costs:
    def __init__(self, rules: Rules, weights: Weights, cells: int) -> None:
        self.rules = rules
        self.weights = weights
        self.column = Memo(self._column)
        self.home = Memo(self._home)
        self.skeleton = Memo(self._skeleton)
        self.cells = [
            (weights.card + weights.cell) * n + weights.crowding * n * n // max(cells, 1)
            for n in range(rules.variant.cells + 1)
        ]

    def _column(self, column: bytes) -> int:
        if column == EMPTY:
            return 0
        weights, card, beneath = self.weights, column[-1], column[:-1]
        cost = self.column[beneath] + weights.card
        if beneath == EMPTY:
            return cost + weights.column + weights.low_base * (KING - RANK[card])
        lowest = RANK[min(beneath)]
        if self.rules.rests_on[card][beneath[-1]]:
            return cost + weights.run_over_lower * (lowest < RANK[card])
        cost += weights.gap + weights.gap_over_low * (KING - lowest)
        return cost + weights.gap_over_lower * (lowest < RANK[card])

    def _home(self, home: Home) -> int:
        hearts, clubs, diamonds, spades = map(sum, home.ranks)
        return self.weights.imbalance * abs(hearts + diamonds - clubs - spades)

    def _skeleton(self, column: bytes) -> int:
        if column == EMPTY:
            return 0
        if self.rules.rests_on[column[-1]][column[-2]]:
            return self.skeleton[column[:-1]]
        return int.from_bytes(column) ** 2 % (2**55 - 55)
