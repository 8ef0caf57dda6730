"""A game as the `games` table holds it."""

from typing import NamedTuple


class Row(NamedTuple):
    key: str
    origin: str | None  # Shared by the games that one game has become.
    revision: int  # Goes up with every change but the timer's.
    variant: str
    deal: int | None
    daily: str | None
    played_at: float  # Unix time of the game's end, or else of its last change.
    seconds: float
    outcome: str
    assisted: bool
    surrendered: bool
    midgame: bool
    won_moves: int | None
    moves: int  # At the win, or else up to the cursor.
    cursor: int
    step_count: int
    board: str  # Empty where the deal number gives the start.
    steps: str

    @property
    def play(self) -> tuple[object, ...]:
        """The part that one window must never write over another's."""
        return self.board, self.steps, self.outcome == "won"

    @property
    def state(self) -> "Row":
        """All but the clocks and the bookkeeping."""
        return self._replace(origin=None, revision=0, played_at=0.0, seconds=0.0)


COLUMNS = ", ".join(Row._fields)
PLACES = ", ".join("?" * len(Row._fields))

# SQLite lets any column hold anything. Reads pass over the rows that fail this test.
# The `+` keeps it from choosing an index for a range that holds every game.
WELL_FORMED = """
    outcome IN ('playing', 'set-aside', 'won', 'lost')
    AND +played_at BETWEEN 0 AND 3e10 AND seconds BETWEEN 0 AND 3e10
    AND typeof(moves) = 'integer'
    AND (deal IS NULL OR typeof(deal) = 'integer')
    AND (daily IS NULL OR date(daily, '+0 days') = daily AND daily > '0001')
"""
