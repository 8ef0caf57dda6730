"""One game in play: its moves, its timer and its outcome, saved at every change."""

from collections.abc import Callable

from freecell.controller.coach import Coach
from freecell.controller.settings import Settings
from freecell.model.endings import Ending, ending
from freecell.model.errors import IllegalMoveError
from freecell.model.homing import collect, flights
from freecell.model.position import Move, Moves
from freecell.model.refusal import Reason, Refusal
from freecell.storage import Outcome, SavedGame, Store

Clock = Callable[[], float]

_TIMER_SAVE_SECONDS = 5
_LONGEST_TICK = 5.0  # The window ticks every second, so a longer gap means that the computer slept.


class Play:
    def __init__(self, saved: SavedGame, store: Store, settings: Settings, clock: Clock) -> None:
        self.saved = saved
        self.game = saved.game
        self.coach = Coach(self.game)
        self.guided = False  # Whether the coach has shown the next move.
        self.ending: Ending | None = None
        self.move_count = 0
        self.was_won_before = False  # Before the last change.
        self._store = store
        self._settings = settings
        self._clock = clock
        self._running_since: float | None = None
        self._changed()

    def move(self, move: Move) -> None:
        """Plays a move with the flights home that follow it, or raises IllegalMoveError."""
        variant, setting = self.game.variant, self._settings.auto_home
        after = variant.play(self.game.position, move)
        planned = self.coach.flights_after(move, setting) if self.guided else None
        self._step((move, *(flights(variant, after, setting) if planned is None else planned)))

    def collect(self) -> None:
        if not (moves := collect(self.game.variant, self.game.position)):
            raise IllegalMoveError(Refusal(Reason.NOTHING_GOES_HOME))
        self._step(moves)

    def go_to(self, cursor: int) -> None:
        before = self.game.cursor
        self.game.go_to(cursor)
        if self.game.cursor != before:
            self._changed()

    def undo(self) -> None:
        self.go_to(self.game.cursor - 1)

    def redo(self) -> None:
        self.go_to(self.game.cursor + 1)

    def restart(self) -> None:
        self.go_to(0)

    def mark_assisted(self) -> None:
        if self.saved.outcome is not Outcome.WON and not self.saved.assisted:
            self.saved.assisted = True
            self._store.save(self.saved)

    @property
    def can_surrender(self) -> bool:
        return self.saved.outcome is not Outcome.WON and not self.saved.surrendered

    def surrender(self) -> None:
        if self.can_surrender:
            self.saved.surrendered = True
            self._changed()

    @property
    def timer_runs(self) -> bool:
        return self._running_since is not None

    def tick(self, attentive: bool) -> None:
        """Advances the timer, which runs on only while the player attends to an open game."""
        now, before, was_running = self._clock(), self.saved.seconds, self.timer_runs
        if self._running_since is not None:
            self.saved.seconds += min(now - self._running_since, _LONGEST_TICK)
        runs = attentive and bool(self.game.steps) and self.saved.outcome is Outcome.PLAYING
        self._running_since = now if runs else None
        due = before // _TIMER_SAVE_SECONDS != self.saved.seconds // _TIMER_SAVE_SECONDS
        if due or (was_running and not runs):
            self._store.save(self.saved)

    def _step(self, moves: Moves) -> None:
        self.game.play(moves)
        self.coach.follow_step()
        self._changed()

    def _changed(self) -> None:
        self.guided = False
        self.move_count = sum(map(len, self.game.steps[: self.game.cursor]))
        self.ending = ending(self.game.variant, self.game.position)
        if self.ending in (Ending.NO_MOVES, Ending.BACK_AND_FORTH):
            self.coach.note_loss()
        self._settle_outcome()
        self.tick(self.timer_runs)  # Stops the timer at the very moment of a win.
        self._store.save(self.saved)

    def _settle_outcome(self) -> None:
        saved = self.saved
        self.was_won_before = saved.outcome is Outcome.WON
        if self.was_won_before:
            return  # A win counts once, whatever is undone after it.
        if saved.surrendered or self.ending is Ending.NO_MOVES:
            saved.outcome = Outcome.LOST
        elif self.ending is Ending.WON:
            saved.outcome, saved.won_moves = Outcome.WON, self.move_count
        else:
            saved.outcome = Outcome.PLAYING
