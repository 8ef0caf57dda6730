"""From a game in play to its row, and back."""

import time
from copy import copy
from datetime import date

from freecell.model.errors import UnreadableError
from freecell.model.variants import get_variant
from freecell.storage.records import Outcome, SavedGame, Trail
from freecell.storage.rows import Row
from freecell.storage.transcript import Transcript, replay, transcribe

_last_moment = 0.0


def now() -> float:
    """Unix time that never repeats, so that events keep their order on a coarse clock."""
    global _last_moment
    _last_moment = max(time.time(), _last_moment + 1e-6)
    return _last_moment


class Snapshot:
    """A game as it was when saved. Taking one only copies; the text is made later."""

    def __init__(self, saved: SavedGame) -> None:
        trail = saved.trail
        if not saved.outcome.is_finished or saved.outcome is not trail.outcome:
            trail.outcome, trail.played_at = saved.outcome, now()
        self.live = saved
        self._played_at = trail.played_at
        self._frozen = copy(saved)
        self._frozen.game = game = copy(saved.game)
        game.steps, game.positions = game.steps.copy(), game.positions.copy()

    def row(self) -> Row:
        saved, game, trail = self._frozen, self._frozen.game, self.live.trail
        trail.transcript = transcript = transcribe(game, trail.transcript)
        return Row(
            key=self.live.key,
            origin=trail.base.origin if trail.base else None,
            revision=trail.base.revision if trail.base else 0,
            variant=game.variant.id,
            deal=game.deal,
            daily=saved.daily.isoformat() if saved.daily else None,
            played_at=self._played_at,
            seconds=max(0.0, saved.seconds),
            outcome=saved.outcome.value,
            assisted=saved.assisted,
            surrendered=saved.surrendered,
            midgame=saved.midgame,
            won_moves=saved.won_moves,
            moves=saved.won_moves or sum(map(len, game.steps[: game.cursor])),
            cursor=game.cursor,
            step_count=len(game.steps),
            board=transcript.board,
            steps="\n".join(transcript.lines),
        )


def restore(row: Row) -> SavedGame:
    """The game in a row. Raises `ValueError` if the row is not a legal game."""
    if tuple(map(type, (row.board, row.steps, row.cursor, row.revision))) != (str, str, int, int):
        raise UnreadableError("a column holds the wrong kind of value")
    lines = row.steps.split("\n") if row.step_count else []
    if len(lines) != row.step_count or not 0 <= row.cursor <= len(lines):
        raise UnreadableError("steps are missing")
    game = replay(get_variant(row.variant), row.deal, row.board, lines)
    game.go_to(row.cursor)
    outcome = Outcome(row.outcome)
    transcript = Transcript(row.board, lines, game.positions.copy())
    return SavedGame(
        game,
        seconds=row.seconds,
        outcome=outcome,
        assisted=bool(row.assisted),
        surrendered=bool(row.surrendered),
        midgame=bool(row.midgame),
        daily=date.fromisoformat(row.daily) if row.daily else None,
        won_moves=row.won_moves,
        key=row.key,
        trail=Trail(row, transcript, outcome, row.played_at),
    )
