"""The search's moves. Each is a *play*: dig cards into the cells, then move what they covered.

A move to a cell can always wait until the card beneath it is wanted, so it is never made alone.
And a card that leaves its cell for a parent can always be dug out again, so it leaves at once.
Neither loses a win, and together they spare the search most positions.
"""

from typing import NamedTuple

from freecell.solver.costs import Costs, Memo
from freecell.solver.rules import EMPTY, NO_KIND, RANK, SAFE, SAFE_IF_RESTING, Home, Rules

# A play is a number, so that a queue of them is small and quick. From the top, it holds its
# likely cost, room for the queue's own use, and then a byte for each of these:
SOURCE, DUG, SIZE, TARGET, CLEARED = (1 << 8 * n for n in reversed(range(5)))
PLAY_BITS = 40
COST = 1 << 64
CELL = 64  # As a source, CELL + the card.
HOME = 63


class State(NamedTuple):
    columns: list[bytes]
    cells: bytes
    home: Home


Step = tuple[int, int, int]  # One move by the rules: source, target and size.


class Plays:
    def __init__(self, rules: Rules, costs: Costs, cells: int) -> None:
        self.rules = rules
        self.costs = costs
        self.cells = cells
        self.layers = Memo(self._layers)

    def _layers(self, column: bytes) -> list[tuple[int, ...]]:
        rules, cost, weights = self.rules, self.costs.column, self.costs.weights
        layers = []
        size = 0
        for depth in range(len(column) - 1):
            at = len(column) - 1 - depth
            card = column[at]
            size = size + 1 if depth and rules.rests_on[column[at + 1]][card] else 1
            dug = depth + 1 - size
            if dug > self.cells:
                break
            gain = cost[column[:at]] - cost[column]
            lift = (gain + weights.card * size + weights.move * (dug + 1)) * COST
            lift += dug * DUG + size * SIZE
            send = (gain + weights.move * depth) * COST + depth * DUG + SIZE + HOME * TARGET
            clear = cost[column[: at + 1]] - cost[column] + weights.move * depth
            if RANK[min(column[: at + 1])] < RANK[card] - 1:
                clear += weights.run_over_lower
            layers.append((depth, card, dug, size, lift, send, clear * COST + depth * CLEARED))
        return layers

    def of(self, state: State) -> list[int]:
        columns, cells, home = state
        rules, costs = self.rules, self.costs
        weights = costs.weights
        kind, wants, fills, readiness = rules.kind, rules.wants, rules.fills, home.readiness
        held = len(cells)
        free = max(0, self.cells - held)
        crowd = [(cost - costs.cells[held]) * COST for cost in costs.cells[held:]]
        empties = columns.count(EMPTY)
        limit = rules.run_limit[empties]
        plays = []
        parents: dict[int, list[tuple[int, int, int]]] = {}
        openings = []
        layers = [self.layers[column] for column in columns]
        for n, column in enumerate(columns):
            for depth, card, _, _, _, send, clear in layers[n]:
                if depth > free:
                    break
                if readiness[card]:
                    plays.append(send + n * SOURCE + crowd[depth])
                parents.setdefault(wants[card], []).append((depth, n, clear + n * TARGET))
            depth = len(column) - 1
            if depth <= free and (depth or n == columns.index(EMPTY)):
                clear = (weights.move * depth - costs.column[column]) * COST + depth * CLEARED
                openings.append((depth, n, clear + n * TARGET))
        for n, column in enumerate(columns):
            for depth, card, dug, size, lift, _, _ in layers[n]:
                if dug > free:
                    break
                for cleared, target, clear in parents.get(kind[card], ()):
                    if target != n:
                        if dug + cleared <= free and size <= limit[free - dug - cleared]:
                            plays.append(lift + n * SOURCE + clear + crowd[dug + cleared])
                    elif cleared > depth + 1:
                        plays.append(
                            (CELL + card) * SOURCE
                            + SIZE
                            + clear
                            + crowd[cleared - 1]
                            + (weights.card + weights.move) * COST
                        )
                if openings and fills[card] and depth + 2 < len(column):
                    base = (costs.column[EMPTY + bytes([card])] - weights.card) * COST
                    for cleared, target, clear in openings:
                        if target != n:
                            spare = rules.run_limit[empties - (not cleared)]
                            if dug + cleared <= free and size <= spare[free - dug - cleared]:
                                plays.append(
                                    lift + n * SOURCE + clear + base + crowd[dug + cleared]
                                )
                        else:
                            plays.append(
                                (CELL + card) * SOURCE
                                + SIZE
                                + clear
                                + base
                                + crowd[cleared - 1]
                                + (weights.card + weights.move) * COST
                            )
        for card in dict.fromkeys(cells):
            lift = (CELL + card) * SOURCE + SIZE
            if readiness[card]:
                plays.append(
                    lift + HOME * TARGET + (costs.cells[held - 1] - costs.cells[held]) * COST
                )
            for cleared, _, clear in parents.get(kind[card], ()):
                change = (
                    costs.cells[held + cleared - 1]
                    - costs.cells[held]
                    + weights.card
                    + weights.move
                )
                plays.append(lift + clear + change * COST)
            if fills[card]:
                for cleared, _, clear in openings:
                    change = costs.cells[held + cleared - 1] - costs.cells[held] + weights.move
                    plays.append(
                        lift + clear + (change + costs.column[EMPTY + bytes([card])]) * COST
                    )
        return plays

    def after(self, state: State, play: int, steps: list[Step]) -> State:
        """Makes a play, and notes its moves in `steps`."""
        source, dug, size, target, cleared = (play & (1 << PLAY_BITS) - 1).to_bytes(5)
        columns, cells, home = state
        columns = columns.copy()
        if cleared:
            cells += columns[target][-cleared:]
            columns[target] = columns[target][:-cleared]
            steps += [(target, CELL, 1)] * cleared
        if source >= CELL:
            run = bytes([source - CELL])
            cells = cells.replace(run, b"", 1)
        else:
            column = columns[source]
            if dug:
                cells += column[-dug:]
                column = column[:-dug]
                steps += [(source, CELL, 1)] * dug
            run = column[-size:]
            columns[source] = column[:-size]
        if target == HOME:
            home = home.after(run[0])
        else:
            columns[target] += run
        steps.append((source, target, size))
        return self.settled(columns, cells, home, steps)

    def settled(self, columns: list[bytes], cells: bytes, home: Home, steps: list[Step]) -> State:
        """Sends safe cards home, and cards from the cells to their parents."""
        rules = self.rules
        before = None
        while home is not before:
            before = home
            readiness = home.readiness
            for card in cells:
                if readiness[card] >= SAFE_IF_RESTING:
                    cells = cells.replace(bytes([card]), b"", 1)
                    home = home.after(card)
                    readiness = home.readiness
                    steps.append((CELL + card, HOME, 1))
            for n, column in enumerate(columns):
                card = column[-1]
                if readiness[card] >= SAFE_IF_RESTING and (
                    readiness[card] == SAFE or rules.rests_on[card][column[-2]]
                ):
                    columns[n] = column[:-1]
                    home = home.after(card)
                    readiness = home.readiness
                    steps.append((n, HOME, 1))
        if cells:
            kind, wants = rules.kind, rules.wants
            wanted = [wants[column[-1]] for column in columns]
            staying = []
            for card in sorted(cells, reverse=True):
                if kind[card] in wanted:
                    n = wanted.index(kind[card])
                    columns[n] += bytes([card])
                    wanted[n] = wants[card]
                    steps.append((CELL + card, n, 1))
                else:
                    staying.append(card)
            cells = bytes(staying)
        return State(columns, cells, home)
