"""What is known about one game's positions: which can be won, and how.

A game's steps form one line. Every position before a winnable one is winnable, and every position
after a lost one is lost, so two bounds say it all.
"""

from functools import partial
from itertools import takewhile

from freecell.controller.questions import Question
from freecell.model.game import Game
from freecell.model.homing import AutoHome, is_safe
from freecell.model.position import Move, Moves, Pile, Position
from freecell.solver.result import Result, Verdict

_PLANS_KEPT = 64
_LOOK_BACK_STATES = 60_000  # For each earlier position, of which several may have to be tried.


class Coach:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._plans: dict[int, Moves] = {}  # By cursor.
        self._lost_from: int | None = None
        self._undecided: set[tuple[int, int | None]] = set()  # Cursors, with the budget they had.

    @property
    def plan(self) -> Moves | None:
        """A solution from the position on the table."""
        return () if self._game.position.is_won else self._plans.get(self._game.cursor)

    @property
    def last_winnable(self) -> int | None:
        """The cursor of the latest position, up to the one on the table, that is known to win."""
        if self.plan is not None:
            return self._game.cursor
        return min(max(self._plans), self._game.cursor) if self._plans else None

    @property
    def verdict(self) -> Verdict:
        if self.last_winnable == self._game.cursor:
            return Verdict.WINNABLE
        return Verdict.UNWINNABLE if self._is_lost(self._game.cursor) else Verdict.UNKNOWN

    def question(self) -> Question | None:
        """The search of the position on the table, unless it is done."""
        cursor = self._game.cursor
        if self.plan is not None or self._is_lost(cursor) or (cursor, None) in self._undecided:
            return None
        return self._question(cursor, None)

    def question_looking_back(self) -> Question | None:
        """The next search that narrows down where the game was lost, by halves."""
        first = 0 if self.last_winnable is None else self.last_winnable + 1
        tried = {cursor for cursor, _budget in self._undecided}
        line = range(first, self._game.cursor + 1)
        unknown = list(takewhile(lambda n: not (n in tried or self._is_lost(n)), line))
        return self._question(unknown[len(unknown) // 2], _LOOK_BACK_STATES) if unknown else None

    def follow_step(self) -> None:
        """Takes note of a new step, and keeps the plan if the step followed it."""
        before = self._game.cursor - 1
        self._plans = {cursor: plan for cursor, plan in self._plans.items() if cursor <= before}
        self._undecided = {entry for entry in self._undecided if entry[0] <= before}
        if not self._is_lost(before):
            self._lost_from = None
        plan, position = self._plans.get(before), self._game.positions[before]
        for move in self._game.steps[before]:
            plan, position = _plan_after(position, plan, move), position.after(move)
        if plan is not None:
            self._keep(before + 1, plan)

    def note_loss(self) -> None:
        self._learn(self._game.cursor, None, Result(Verdict.UNWINNABLE, (), 0, 0.0))

    def flights_after(self, move: Move, setting: AutoHome) -> Moves | None:
        """The flights that keep the plan after its next move; None if `move` leaves the plan."""
        plan = _plan_after(self._game.position, self.plan, move)
        if plan is None:
            return None
        if setting is AutoHome.OFF:
            return ()
        home = tuple(takewhile(lambda planned: planned.goes_home, plan))
        if setting is AutoHome.ALL or home == plan:
            return home
        position = self._game.position.after(move)
        for count, flight in enumerate(home):
            if not is_safe(self._game.variant, position, flight):
                return home[:count]
            position = position.after(flight)
        return home

    def _is_lost(self, cursor: int) -> bool:
        return self._lost_from is not None and cursor >= self._lost_from

    def _question(self, cursor: int, budget: int | None) -> Question:
        position = self._game.positions[cursor]
        return Question(self._game.variant, position, budget, partial(self._learn, cursor, budget))

    def _learn(self, cursor: int, budget: int | None, result: Result) -> None:
        later = min((n for n in self._plans if n > cursor), default=None)
        if result.verdict is Verdict.WINNABLE:
            self._keep(cursor, result.moves)
        elif result.verdict is Verdict.UNWINNABLE:
            self._lost_from = self._lost_from if self._is_lost(cursor) else cursor
        elif later is not None:  # The player's own undone steps lead to a known solution.
            redone = (move for step in self._game.steps[cursor:later] for move in step)
            self._keep(cursor, (*redone, *self._plans[later]))
        else:
            self._undecided.add((cursor, budget))

    def _keep(self, cursor: int, plan: Moves) -> None:
        self._plans[cursor] = plan
        if len(self._plans) > _PLANS_KEPT:
            del self._plans[max(self._plans, key=lambda other: abs(other - cursor))]


def _plan_after(position: Position, plan: Moves | None, move: Move) -> Moves | None:
    """The rest of a plan, if `move` is its first. Another empty cell or like pile will do."""
    if not plan or (move.source, move.size) != (plan[0].source, plan[0].size):
        return None
    planned, chosen = plan[0].target, move.target
    if planned.area is not chosen.area or position[planned] != position[chosen]:
        return None
    if planned == chosen:
        return plan[1:]
    swap: dict[Pile, Pile] = {planned: chosen, chosen: planned}
    return tuple(
        Move(swap.get(source, source), swap.get(target, target), size)
        for source, target, size in plan[1:]
    )
