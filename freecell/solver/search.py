"""Best-first search, which can be run a little at a time."""

from heapq import heappop, heappush

from freecell.model.position import Position
from freecell.solver.costs import Costs
from freecell.solver.moves import COST, HOME, PLAY_BITS, Plays, State, Step
from freecell.solver.result import Verdict
from freecell.solver.rules import EMPTY, Home, Rules, encode
from freecell.solver.weights import Weights

_LAST_NODE = (COST >> PLAY_BITS) - 1


class Search:
    def __init__(self, rules: Rules, position: Position, weights: Weights, cells: int) -> None:
        self.costs = Costs(rules, weights, cells)
        self.plays = Plays(rules, self.costs, cells)
        self.opening: list[Step] = []
        start = self.plays.settled(
            [EMPTY + encode(column) for column in position.columns],
            b"".join(map(encode, position.cells)),
            Home.of(rules, position),
            self.opening,
        )
        self.won = EMPTY * len(position.columns)
        key = start.cells + b"".join(sorted(start.columns))
        self.seen = {key}
        self.nodes: list[tuple[State, int, int, int]] = [(start, 0, 0, 0)]
        self.queue = [_LAST_NODE << PLAY_BITS]
        self.visits: dict[int, int] = {}
        self.verdict = Verdict.WINNABLE if key == self.won else Verdict.UNKNOWN

    def run(self, budget: int) -> None:
        nodes, queue, seen, costs, visits = (
            self.nodes,
            self.queue,
            self.seen,
            self.costs,
            self.visits,
        )
        weights = costs.weights
        goal = len(nodes) + budget
        while self.verdict is Verdict.UNKNOWN and len(nodes) < goal:
            if not queue:
                self.verdict = Verdict.UNWINNABLE
                return
            entry = heappop(queue)
            number = _LAST_NODE - (entry >> PLAY_BITS & _LAST_NODE)
            play = entry & (1 << PLAY_BITS) - 1
            state, _, _, length = nodes[number]
            if not play:
                base = entry - weights.optimism * COST
                for play in self.plays.of(state):
                    heappush(queue, base + play)
                continue
            steps: list[Step] = []
            columns, cells, home = state = self.plays.after(state, play, steps)
            key = cells + b"".join(sorted(columns))
            if key in seen:
                continue
            seen.add(key)
            length += sum([step[1] != HOME for step in steps])
            skeleton = sum(map(costs.skeleton.__getitem__, columns))
            repeats = visits[skeleton] = visits.get(skeleton, -1) + 1
            cost = sum(map(costs.column.__getitem__, columns)) + costs.cells[len(cells)]
            cost += costs.home[home] + weights.move * length + weights.repeat * repeats
            heappush(queue, cost * COST + (_LAST_NODE - len(nodes) << PLAY_BITS))
            nodes.append((state, number, play, length))
            if key == self.won:
                self.verdict = Verdict.WINNABLE

    def solution(self) -> list[Step]:
        path = []
        number = len(self.nodes) - 1
        while number:
            _, number, play, _ = self.nodes[number]
            path.append((self.nodes[number][0], play))
        steps = self.opening.copy()
        for state, play in reversed(path):
            self.plays.after(state, play, steps)
        return steps
