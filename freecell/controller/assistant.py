"""The help that a player asks for: a hint, a way back to a winnable position, or the solution.

A wish waits for the solver without holding anything up, and lapses when the player moves on.
"""

from collections.abc import Callable
from enum import Enum, auto

from freecell.controller.play import Clock, Play
from freecell.controller.questions import Question
from freecell.i18n import _, ngettext
from freecell.model.position import Move
from freecell.solver.result import Verdict


class Wish(Enum):
    HINT = auto()
    REWIND = auto()
    SOLUTION = auto()


class Assistant:
    def __init__(self, play: Play, clock: Clock, say: Callable[[str], None]) -> None:
        self.paused = False
        self._play = play
        self._clock = clock
        self._say = say
        self._wish: Wish | None = None
        self._position = play.game.position  # Where the wish was made.
        self._next_step_at = 0.0

    @property
    def wish(self) -> Wish | None:
        return self._wish if self._position is self._play.game.position else None

    @property
    def hint(self) -> Move | None:
        plan = self._play.coach.plan
        return plan[0] if plan and self.wish is Wish.HINT and self._play.guided else None

    @property
    def is_showing_solution(self) -> bool:
        return self.wish is Wish.SOLUTION and bool(self._play.coach.plan)

    @property
    def wakes_at(self) -> float | None:
        return self._next_step_at if self.is_showing_solution and not self.paused else None

    def ask_for(self, wish: Wish) -> None:
        self._wish, self._position = wish, self._play.game.position
        self.paused = False
        self._next_step_at = self._clock()

    def dismiss(self) -> None:
        self._wish = None

    def hand_over(self) -> None:
        """The player has reached for a card, so the solution stops playing."""
        if self.wish is Wish.SOLUTION:
            self.dismiss()

    def toggle_pause(self) -> None:
        self.paused = not self.paused

    def step(self) -> None:
        """Plays one move of the solution, and waits."""
        self.paused = True
        self._play_solution_move()

    def question(self) -> Question | None:
        coach = self._play.coach
        if self.wish is Wish.REWIND:
            return coach.question_looking_back()
        return coach.question() if self.wish else None

    def update(self, pace: float) -> None:
        """Grants the wish as far as the solver has got. `pace` is seconds for each move shown."""
        if self.wish is None:
            self.dismiss()
        elif self.question():
            return
        elif self.wish is Wish.REWIND:
            self._rewind()
        elif not self._play.coach.plan:
            self._admit_no_plan()
        elif self.wish is Wish.HINT:
            self._play.guided = True
            self._play.mark_assisted()
        elif not self.paused and self._clock() >= self._next_step_at:
            self._play_solution_move()
            self._next_step_at = self._clock() + pace

    def _play_solution_move(self) -> None:
        if self.is_showing_solution and (plan := self._play.coach.plan):
            self._play.surrender()
            self._play.guided = True
            self._play.move(plan[0])
            self._position = self._play.game.position

    def _admit_no_plan(self) -> None:
        self.dismiss()
        is_lost = self._play.coach.verdict is Verdict.UNWINNABLE
        if is_lost and not self._play.game.can_undo:
            self._say(_("This game cannot be won from its start"))
        elif is_lost:
            self._say(_("This position cannot be won. Rescue goes back to one that can."))
        elif not self._play.game.position.is_won:
            self._say(_("The search found no solution from here, so there is no hint to give"))

    def _rewind(self) -> None:
        self.dismiss()
        cursor, now = self._play.coach.last_winnable, self._play.game.cursor
        if cursor is None:
            self._say(_("No winnable position was found in this game"))
        elif cursor == now:
            self._say(_("This position can still be won"))
        else:
            self._play.mark_assisted()
            self._play.go_to(cursor)
            message = ngettext(
                "Went back {count} step, to a position that can be won",
                "Went back {count} steps, to a position that can be won",
                now - cursor,
            )
            self._say(message.format(count=now - cursor))
