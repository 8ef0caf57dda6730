"""Shares one solver among those who have questions for it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Protocol

from freecell.model.position import Position
from freecell.model.variants import FreeCell
from freecell.solver.result import Result


class Solver(Protocol):
    """Searches elsewhere, one position at a time."""

    def ask(
        self, variant: FreeCell, position: Position, *, max_states: int | None = None
    ) -> None: ...

    def poll(self) -> Result | None: ...

    def cancel(self) -> None: ...

    def close(self) -> None: ...


@dataclass(frozen=True)
class Question:
    variant: FreeCell
    position: Position
    max_states: int | None
    on_answer: Callable[[Result], None] = field(compare=False)


class Questioner:
    def __init__(self, solver: Solver) -> None:
        self._solver = solver
        self._asked: Question | None = None

    def pursue(self, most_urgent: Callable[[], Question | None]) -> None:
        """Delivers an answer only if its question still stands, then asks what stands next."""
        question = most_urgent()
        if question and question == self._asked and (result := self._solver.poll()):
            self._asked = None
            question.on_answer(result)
            question = most_urgent()
        if question == self._asked:
            return
        self._asked = question
        if question:
            self._solver.ask(question.variant, question.position, max_states=question.max_states)
        else:
            self._solver.cancel()

    def close(self) -> None:
        self._solver.close()
