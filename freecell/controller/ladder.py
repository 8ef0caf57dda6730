"""The player's place on the Super Challenge ladder. Rungs are numbered from 1."""

from freecell.deal_lists import ladder
from freecell.model.game import Game
from freecell.model.variants import VARIANTS
from freecell.storage import Store

_VARIANT = VARIANTS["super-challenge"]


def game_at(rung: int) -> Game:
    return Game.dealt(_VARIANT, ladder()[rung - 1])


def rung_of(game: Game) -> int | None:
    on_ladder = game.variant is _VARIANT and game.deal in ladder()
    return ladder().index(game.deal) + 1 if on_ladder else None


def progress(store: Store) -> dict[int, bool]:
    """For each rung, whether it has been won."""
    won = store.won_deals(_VARIANT)
    return {rung: deal in won for rung, deal in enumerate(ladder(), 1)}


def next_rung(store: Store) -> int | None:
    return next((rung for rung, won in progress(store).items() if not won), None)
