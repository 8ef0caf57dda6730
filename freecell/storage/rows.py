"""From a record to its row in the `games` table, and back."""

import time
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from freecell.formats.game_text import read_nodes, write_start, write_steps
from freecell.model.endings import real_moves
from freecell.model.errors import UnreadableError
from freecell.model.game import Game
from freecell.model.variants import get_variant
from freecell.records.record import Outcome, Record

LAST_TIME = 3e10  # In seconds. The table takes none beyond it.


class Row(NamedTuple):
    key: str
    origin: str | None
    variant: str
    deal: int | None
    daily: str | None
    late: bool
    place: float | None  # None asks for the next.
    counted: bool
    played_at: float
    seconds: float
    outcome: str
    ranked: bool
    helped: bool
    flawless: bool
    moves: int
    par: int | None
    step_count: int
    line_end: int
    cursor: int
    bookmark: int | None
    board: str
    steps: str


COLUMNS = ", ".join(Row._fields)


def row_of(record: Record, earlier: Row | None) -> Row:
    """`earlier` is a row of the game with fewer steps, whose text need not be made again."""
    game, now = record.game, min(max(0.0, time.time()), LAST_TIME)
    skip, steps = (earlier.step_count, earlier.steps) if earlier else (0, "")
    return Row(
        key=record.key,
        origin=None,
        variant=game.variant.id,
        deal=game.deal,
        daily=record.daily.isoformat() if record.daily else None,
        late=record.is_late(now),
        place=None,
        counted=True,
        played_at=now,
        seconds=min(max(0.0, record.seconds), LAST_TIME),
        outcome=record.outcome.value,
        ranked=record.ranked,
        helped=record.helped,
        flawless=record.flawless,
        moves=record.moves,
        par=record.par,
        step_count=len(game.nodes) - 1,
        line_end=game.line[-1],
        cursor=game.cursor,
        bookmark=game.bookmark,
        board=earlier.board if earlier else write_start(game),
        steps=steps + write_steps(game, skip),
    )


def record_of(row: Row) -> Record:
    """Raises `ValueError` if the row is not a legal game."""
    variant = get_variant(row.variant)
    nodes = read_nodes(variant, row.deal, str(row.board), str(row.steps))
    steps = range(len(nodes))
    if (
        row.step_count != steps[-1]
        or row.line_end not in steps
        or row.bookmark not in (None, *steps)
    ):
        raise UnreadableError("steps are missing")
    game = Game(variant, nodes, row.deal, bookmark=row.bookmark)
    game = replace(game, line=game.line_to(row.line_end), cursor=row.cursor)
    if row.cursor not in range(len(game.line)):
        raise UnreadableError("the cursor is off its line")
    outcome = Outcome(row.outcome)
    if outcome is Outcome.LOST and any(real_moves(variant, game.position)):
        outcome = Outcome.GIVEN_UP  # Format 1 had no word for it.
    return Record(
        game,
        daily=date.fromisoformat(row.daily) if row.daily else None,
        ranked=bool(row.ranked),
        outcome=outcome,
        seconds=row.seconds,
        helped=bool(row.helped),
        flawless=bool(row.flawless),
        won_moves=row.moves if outcome is Outcome.WON else None,
        par=row.par,
        key=row.key,
    )
