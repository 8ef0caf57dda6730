"""Lists a state's plays, each with a guess at how it changes the cost.

The guess lies in the top of the play's number, so a play is built by adding up its parts.
"""

from functools import partial

from freecell.solver.costs import Costs
from freecell.solver.memo import Memo
from freecell.solver.rules import EMPTY, FLOOR, RANK
from freecell.solver.state import CELL, CLEARED, DUG, HOME, SIZE, SOURCE, TARGET, State

COST = 2**64  # The queue keeps the bits between the play and its cost for itself.

# A card to move, the length of the run that it leads, the cards dug off that run, the card that it
# uncovers, and its part of the play.
_Lift = tuple[int, int, int, int, int]
# A card to uncover (or FLOOR), the cards that lie on it, the card beneath it, its part of a play
# onto it, and its part of the play that sends it home.
_Spot = tuple[int, int, int, int, int]

_COLUMNS_REMEMBERED = 3_000  # For each depth of digging.


class Plays:
    def __init__(self, costs: Costs) -> None:
        self._costs = costs
        self._surveys = [
            Memo(partial(self._survey, reach), _COLUMNS_REMEMBERED)
            for reach in range(costs.cells + 1)
        ]
        self._full_cells = [cost * COST for cost in costs.full_cells]
        self._from_cell = [
            (CELL + card) * SOURCE + SIZE + (costs.weights.card - costs.in_cell[card]) * COST
            for card in range(FLOOR)
        ]
        self._as_base = [
            (costs.column[EMPTY + card.to_bytes()] - costs.weights.card) * COST
            for card in range(FLOOR)
        ]

    def of(self, state: State, reach: int) -> list[int]:
        """The plays that dig at most `reach` cards, for which there must be free cells."""
        columns, cells, home = state
        rules, weights = self._costs.rules, self._costs.weights
        kind, wants, readiness = rules.kind, rules.wants, home.readiness
        held = len(cells)
        free = max(0, self._costs.cells - held)
        # By the number of cards dug. A card that leaves a cell counts as -1, the last of the list.
        full = self._full_cells
        crowding = [full[n] - full[held] for n in (*range(held, held + reach + 1), held - 1)]
        held_kinds = [kind[card] for card in cells]
        if_ready, if_wanted = weights.uncovers_ready * COST, weights.uncovers_parent * COST

        plays = []
        surveys = list(map(self._surveys[reach].__getitem__, columns))
        parents: dict[int, list[tuple[int, int, int]]] = {}
        floors = []
        empties = 0
        for number, (_, spots) in enumerate(surveys):
            for card, depth, beneath, onto, send in spots:
                if card != FLOOR:
                    spot = number, depth, onto + number * TARGET
                    parents.setdefault(wants[card], []).append(spot)
                    if readiness[card]:
                        send -= if_ready if readiness[beneath] else 0
                        send -= if_wanted if wants[beneath] in held_kinds else 0
                        plays.append(send + number * SOURCE + crowding[depth])
                    continue
                empties += not depth
                if depth or empties == 1:  # One empty column is as good as another.
                    floors.append((number, depth, onto + number * TARGET))

        in_cells = [(card, 1, -1, card, self._from_cell[card]) for card in dict.fromkeys(cells)]
        for card, _, _, _, lift in in_cells:
            if readiness[card]:
                bonus = (weights.card + weights.goes_home) * COST
                plays.append(lift + HOME * TARGET + crowding[-1] - bonus)

        for source, lifts in (*enumerate([lifts for lifts, _ in surveys]), (CELL, in_cells)):
            for card, size, dug, beneath, lift in lifts:
                targets = parents.get(kind[card], ())
                if floors and beneath != FLOOR and rules.rests_on[card][FLOOR]:
                    base = self._as_base[card]
                    targets = [*targets, *[(n, depth, onto + base) for n, depth, onto in floors]]
                if not targets:
                    continue
                if source != CELL:
                    lift += source * SOURCE
                    lift -= if_ready if readiness[beneath] else 0
                    lift -= if_wanted if wants[beneath] in held_kinds else 0
                for target, cleared, onto in targets:
                    if target == source:
                        if cleared > dug + size:  # The card is dug out, and put back lower down.
                            plays.append(self._from_cell[card] + onto + crowding[cleared - 1])
                    elif (used := dug + cleared) <= reach and (
                        size == 1
                        or size
                        <= rules.run_limit[empties - (columns[target] == EMPTY)][free - used]
                    ):
                        plays.append(lift + onto + crowding[used])
        return plays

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
