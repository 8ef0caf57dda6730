"""The table as it stands: keeps the sprites in step with the game, and makes the hand's moves."""

from collections.abc import Callable

from pygame import Rect

from freecell.formats.words import describe_refusal
from freecell.model.click import best_move, home_or_cell, move_home
from freecell.model.game import Game
from freecell.model.position import Area, Move, Pile, Position
from freecell.model.refusal import Refusal
from freecell.ui.sounds import Sound
from freecell.ui.stage import Stage
from freecell.ui.table.celebration import Celebration
from freecell.ui.table.hand import Hand
from freecell.ui.table.layout import Grip, Layout
from freecell.ui.table.sprites import Place, Sprites


class Table:
    layout: Layout

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.hand = Hand()
        self.sprites = Sprites()
        self.celebration: Celebration | None = None
        self.game = stage.session.game
        self.position = self.game.position
        self._cursor = self.game.cursor
        self._frame: tuple[Rect, int] | None = None
        self._win_awaits_cards = False

    @property
    def is_animating(self) -> bool:
        return self.sprites.moving or self.celebration is not None or self._win_awaits_cards

    @property
    def shows_result(self) -> bool:
        return self.position.is_won and not self._win_awaits_cards and not self.celebration

    # Following the game.

    def follow(self, area: Rect, covered: int) -> None:
        """Catches up with the game and the window. It runs after every event."""
        game, now = self.stage.session.game, self.stage.now
        resized = self._frame is None or self._frame[0] != area
        reframed = self._frame != (area, covered)
        if reframed or game is not self.game:
            self._frame = area, covered
            self.layout = Layout(game.variant, area, covered)
        if game is not self.game:
            self._take_note(game)
            self._win_awaits_cards = False
            self.hand.focus = self.hand.focus and Grip(Pile(Area.COLUMN, 0), 0)
            self.sprites.deal(self.position, self.layout, now, self._stretch)
        elif not resized and (reframed or game.position is not self.position):
            turns = _turns(game, self._cursor)
            self._take_note(game)
            self.sprites.aim(self.position, self.layout, now, self._stretch, turns)
        if resized:
            self._take_note(game)
            self.hand.empty()
            self.sprites.lay_out(self.position, self.layout)
        if focus := self.hand.focus:
            length = len(self.position[focus.pile])
            self.hand.focus = Grip(focus.pile, min(max(1, focus.size), length))

    def advance(self) -> None:
        now = self.stage.now
        if self.celebration and self.celebration.is_over(now):
            self.celebration = None
        self.sprites.hold(self._held_places(), now, self._stretch)
        if self.sprites.advance(now):
            self.stage.sounds.play(Sound.HOME)
        if self._win_awaits_cards and not self.sprites.moving:
            self._win_awaits_cards = False
            if not self.stage.session.play.saved.surrendered:
                self.stage.sounds.play(Sound.WIN)
                self.celebration = Celebration(now) if self._stretch else None

    def skip_celebration(self) -> bool:
        """Ends the last flights home, or else the dance after them. Says if there was either."""
        celebrating = self.celebration is not None or self._win_awaits_cards
        if self._win_awaits_cards:
            self.sprites.lay_out(self.position, self.layout)
        self.celebration = None
        return celebrating

    @property
    def _stretch(self) -> float:
        return self.stage.settings.animation.stretch

    def _take_note(self, game: Game) -> None:
        if game.position is not self.position:
            self.game, self.position, self._cursor = game, game.position, game.cursor
            self.hand.empty()
            self.hand.pointed = self.celebration = None
            self.hand.focus = self.hand.focus and Grip(self.hand.focus.pile, 0)
            self._win_awaits_cards = self.position.is_won

    def _held_places(self) -> dict[int, Place]:
        if self.celebration:
            return self.celebration.places(self.sprites, self.layout, self.stage.now)
        held, at = self.hand.held, self.hand.dragged_to
        if not held or not at:
            return {}
        cards = self.position[held.pile]
        step = self.layout.step(held.pile, len(cards))
        run = enumerate(cards[-held.size :])
        return {card.id: Place(at.x, at.y + n * step, at.w) for n, card in run}

    # What the mouse and the keyboard can do.

    def pick_up(self, grip: Grip) -> bool:
        variant = self.game.variant
        if reason := variant.lifting_refusal(self.position, *grip):
            self.stage.refuse(describe_refusal(variant, reason))
            return False
        self.hand.held, self.hand.moves = grip, tuple(variant.moves_of(self.position, *grip))
        self.stage.session.assistant.hand_over()
        self.stage.sounds.play(Sound.PICK)
        return True

    def choose(self, grip: Grip) -> None:
        """The classic way: the first choice is the card, the second its target."""
        held = self.hand.held
        if held is None:
            if grip.size:
                self.pick_up(grip)
        elif held.pile == grip.pile:
            self.hand.empty()
        else:
            self.play(lambda: self._fitting(self.move_to(held, grip.pile)))

    def move_to(self, grip: Grip, target: Pile) -> Move:
        """Any foundation stands for the one that takes the card."""
        move = Move(grip.pile, target, grip.size)
        if move.goes_home and not self.game.variant.allows(self.position, move):
            return move_home(self.position, *grip)
        return move

    def send(self, grip: Grip) -> None:
        """To its best place; but the cards of a hint go where its arrow points."""
        hint = self.stage.session.assistant.hint
        if hint and grip == (hint.source, hint.size):
            self.play(lambda: hint)
        else:
            self.play(lambda: best_move(self.game.variant, self.position, *grip))

    def send_home(self, grip: Grip) -> None:
        self.play(lambda: move_home(self.position, *grip))

    def send_home_or_to_cell(self, pile: Pile) -> None:
        self.play(lambda: home_or_cell(self.game.variant, self.position, pile))

    def play(self, choose: Callable[[], Move | Refusal]) -> None:
        self.hand.empty()
        if isinstance(move := choose(), Refusal):
            self.stage.refuse(describe_refusal(self.game.variant, move))
        elif self.stage.attempt(lambda: self.stage.session.play.move(move)):
            self.stage.sounds.play(Sound.DROP)

    def _fitting(self, move: Move) -> Move:
        """Only one part of a run can go on a given card, whichever part the player chose."""
        variant, cards, target = (
            self.game.variant,
            self.position[move.source],
            self.position[move.target],
        )
        if move.target.area is Area.COLUMN and target:
            for size in range(1, variant.run_length(cards) + 1):
                if variant.builds_on(cards[-size], target[-1]):
                    return move._replace(size=size)
        return move


def _turns(game: Game, shown_cursor: int) -> dict[int, int]:
    """For one step forward, the order in which its cards move, by id."""
    if game.cursor != shown_cursor + 1:
        return {}
    position: Position = game.positions[shown_cursor]
    turns: dict[int, int] = {}
    for turn, move in enumerate(game.steps[shown_cursor]):
        # The first flight waits a little longer, until the player's card has cleared the way.
        turns |= {card.id: turn + bool(turn) for card in position[move.source][-move.size :]}
        position = position.after(move)
    return turns
