"""All that the table needs to know, whether it shows a game in play or one in review."""

from dataclasses import dataclass

from freecell.model.game import Game
from freecell.model.position import Move, Moves, Position
from freecell.model.stage import Stage
from freecell.model.variants import FreeCell


@dataclass(frozen=True)
class View:
    key: str  # With another key, the cards are dealt anew.
    variant: FreeCell
    position: Position
    before: Position | None = None  # From there, the cards move in the order of `step`.
    step: Moves = ()
    goal: Stage | None = None
    hint: Move | None = None
    mistake: Move | None = None
    is_playable: bool = True
    celebrates: bool = False  # If all cards are home.

    @classmethod
    def of(cls, key: str, game: Game) -> "View":
        node = game.nodes[game.here]
        before = game.nodes[node.parent].position if game.can_undo else None
        return cls(key, game.variant, node.position, before, node.step)
