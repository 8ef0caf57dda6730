"""How far from a win a position looks: a sum over its columns and cells."""

from freecell.model.cards import KING
from freecell.solver.memo import Memo
from freecell.solver.rules import EMPTY, FLOOR, RANK, SUITS, Rules
from freecell.solver.state import State
from freecell.solver.weights import Weights

_LOWER_OF_SUIT = [frozenset(range(card % SUITS, card, SUITS)) for card in range(FLOOR)]


class Costs:
    def __init__(self, rules: Rules, weights: Weights, cells: int) -> None:
        self.rules = rules
        self.weights = weights
        self.cells = cells  # How many may be used, which grading lowers.
        self.column = Memo(self._column)
        self.skeleton = Memo(self._skeleton)
        self.in_cell = [weights.cell_rank * rank for rank in RANK]
        self.full_cells = [
            (weights.card + weights.cell) * n + weights.crowding * n * n // max(cells, 1)
            for n in range(rules.variant.cells + 1)
        ]
        self._columns_give_room = rules.variant.any_card_fills_a_column

    def of(self, state: State) -> int:
        columns, cells, _home = state
        cost = self.full_cells[len(cells)]
        for column in columns:
            cost += self.column[column]
        for card in cells:
            cost += self.in_cell[card]
        room = max(0, self.cells - len(cells)) + self._columns_give_room * columns.count(EMPTY)
        return cost + self.weights.cramp // (1 + room)

    def _column(self, column: bytes) -> int:
        """Each card adds to the cost of the column beneath it."""
        if column == EMPTY:
            return 0
        weights, rests_on = self.weights, self.rules.rests_on
        card, beneath = column[-1], column[:-1]
        cost = self.column[beneath] + weights.card
        if beneath == EMPTY:
            return cost + weights.column + weights.low_base * (KING - RANK[card])
        lowest = RANK[min(beneath)]
        gaps = sum([not rests_on[column[n]][column[n - 1]] for n in range(2, len(beneath))])
        cost += weights.over_own_suit * (not _LOWER_OF_SUIT[card].isdisjoint(beneath))
        if rests_on[card][beneath[-1]]:
            if gaps:
                cost += weights.run_over_gap + weights.run_over_low * (KING - lowest)
            return cost + weights.run_over_lower * (lowest < RANK[card])
        cost += weights.gap + weights.gap_rank * RANK[card] + weights.gap_again * gaps
        cost += weights.gap_over_low * (KING - lowest)
        return cost + weights.gap_over_lower * (lowest < RANK[card])

    def _skeleton(self, column: bytes) -> int:
        """A hash of what is left without the cards at the free end that rest where they lie."""
        if column == EMPTY:
            return 0
        if self.rules.rests_on[column[-1]][column[-2]]:
            return self.skeleton[column[:-1]]
        return int.from_bytes(column) ** 3 % (2**55 - 55)  # Python's own hash varies between runs.
