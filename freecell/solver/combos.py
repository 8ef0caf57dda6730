"""Lists a state's combos, each with a guess at how it changes the cost.

The guess lies in the top of the combo's number, so a combo is built by adding up its parts.
"""

from functools import partial

from freecell.solver.costs import Costs
from freecell.solver.memo import Memo
from freecell.solver.rules import EMPTY, FLOOR, RANK
from freecell.solver.state import CELL, CLEARED, DUG, HOME, SIZE, SOURCE, TARGET, State

COST = 2**64  # The queue keeps the bits between the combo and its cost for itself.

# A card to move, the length of the run that it leads, the cards dug off that run, the card that it
# uncovers, and its part of the combo.
_Lift = tuple[int, int, int, int, int]
# A card to uncover (or FLOOR), the cards that lie on it, the card beneath it, its part of a combo
# onto it, and its part of the combo that sends it home.
_Spot = tuple[int, int, int, int, int]
# A column, the cards to clear from it, and its part of the combo.
_Target = tuple[int, int, int]

_SURVEYS_KEPT = 3_000  # For each reach.


class Combos:
    def __init__(self, costs: Costs) -> None:
        self._costs = costs
        self._surveys = [
            Memo(partial(self._survey, reach), _SURVEYS_KEPT) for reach in range(costs.cells + 1)
        ]
        weights, full = costs.weights, costs.full_cells
        # By the cards held, then by the cards dug. One that leaves a cell counts as -1: the last.
        self._crowding = [
            [(cost - full[held]) * COST for cost in (*full[held:], full[held - 1])]
            for held in range(len(full))
        ]
        self._from_cell = [
            (CELL + card) * SOURCE + SIZE + (weights.card - costs.in_cell[card]) * COST
            for card in range(FLOOR)
        ]
        self._cell_to_home = HOME * TARGET - (weights.card + weights.goes_home) * COST
        self._as_base = [
            (costs.column[EMPTY + card.to_bytes()] - weights.card) * COST for card in range(FLOOR)
        ]
        self._if_ready = weights.uncovers_ready * COST
        self._if_wanted = weights.uncovers_parent * COST

    def of(self, state: State, reach: int) -> list[int]:
        """The combos that dig at most `reach` cards, for which there must be free cells."""
        columns, cells, home = state
        rules, readiness = self._costs.rules, home.readiness
        wants, takes, crowding = rules.wants, rules.takes, self._crowding[len(cells)]
        held_kinds = [rules.kind[card] for card in cells]
        combos = []
        lifts: list[tuple[int, list[_Lift]]] = []
        parents: dict[int, list[_Target]] = {}  # By the kind that they take.
        floors: list[_Target] = []
        for number, column in enumerate(columns):
            column_lifts, spots = self._surveys[reach][column]
            lifts.append((number, column_lifts))
            for card, depth, beneath, onto, send in spots:
                if card != FLOOR:
                    target = number, depth, onto + number * TARGET
                    for kind in takes[card]:
                        parents.setdefault(kind, []).append(target)
                    if readiness[card]:
                        send -= self._if_ready if readiness[beneath] else 0
                        send -= self._if_wanted if wants[beneath] in held_kinds else 0
                        combos.append(send + number * SOURCE + crowding[depth])
                elif depth or number == columns.index(EMPTY):  # One empty column stands for all.
                    floors.append((number, depth, onto + number * TARGET))
        in_cells = []
        for card in dict.fromkeys(cells):
            in_cells.append((card, 1, -1, card, self._from_cell[card]))
            if readiness[card]:
                combos.append(self._from_cell[card] + self._cell_to_home + crowding[-1])
        lifts.append((CELL, in_cells))
        return combos + self._to_columns(state, reach, lifts, parents, floors)

    def _to_columns(
        self,
        state: State,
        reach: int,
        lifts: list[tuple[int, list[_Lift]]],
        parents: dict[int, list[_Target]],
        floors: list[_Target],
    ) -> list[int]:
        """Pairs each card that can be lifted with each place that can be cleared for it."""
        columns, cells, home = state
        rules, crowding = self._costs.rules, self._crowding[len(cells)]
        kind = rules.kind
        held_kinds = [kind[card] for card in cells]
        free, empties = max(0, self._costs.cells - len(cells)), columns.count(EMPTY)
        onto_card, into_empty = rules.run_limit[empties], rules.floor_limit[empties - 1]
        into_cleared = rules.floor_limit[empties]
        combos = []
        for source, source_lifts in lifts:
            for card, size, dug, beneath, lift in source_lifts:
                targets = parents.get(kind[card], ())
                if floors and beneath != FLOOR and rules.rests_on[card][FLOOR]:
                    base = self._as_base[card]
                    targets = [*targets, *[(n, depth, onto + base) for n, depth, onto in floors]]
                if not targets:
                    continue
                if source != CELL:
                    lift += source * SOURCE
                    lift -= self._if_ready if home.readiness[beneath] else 0
                    lift -= self._if_wanted if rules.wants[beneath] in held_kinds else 0
                for target, cleared, onto in targets:
                    if target == source:
                        if cleared > dug + size:  # The card is dug out, and put back lower down.
                            combos.append(self._from_cell[card] + onto + crowding[cleared - 1])
                    elif (used := dug + cleared) <= reach:
                        if size > 1:
                            left = len(columns[target]) - 1 - cleared
                            limit = onto_card if left else into_cleared if cleared else into_empty
                            if size > limit[free - used]:
                                continue
                        combos.append(lift + onto + crowding[used])
        return combos

    def _survey(self, reach: int, column: bytes) -> tuple[list[_Lift], list[_Spot]]:
        """What digging up to `reach` cards from a column lays open.

        A card always takes along the run that lies on it, which is no worse than digging it off.
        """
        costs, weights = self._costs, self._costs.weights
        rests_on, cost = costs.rules.rests_on, costs.column
        lifts: list[_Lift] = []
        spots: list[_Spot] = []
        dug = 0
        # Changes in cost, with the cards above dug away; and with those above the present run.
        digging = digging_to_run = -cost[column]
        for depth, at in enumerate(reversed(range(len(column)))):
            card, beneath = column[at], column[at - 1]
            if depth and not rests_on[column[at + 1]][card]:
                dug, digging_to_run = depth, digging
            if dug > reach:
                break
            rest = cost[column[:at]] if at else 0
            if depth <= reach:
                onto = digging + cost[column[: at + 1]]
                if at and RANK[min(column[: at + 1])] < RANK[card] - 1:
                    onto += weights.run_over_lower
                send = (digging + rest - weights.goes_home) * COST
                send += depth * DUG + SIZE + HOME * TARGET
                spots.append((card, depth, beneath, onto * COST + depth * CLEARED, send))
            if at:
                size = depth + 1 - dug
                lift = (digging_to_run + rest + weights.card * size) * COST
                lifts.append((card, size, dug, beneath, lift + dug * DUG + size * SIZE))
            digging += weights.dig + costs.in_cell[card]
        return lifts, spots
