"""Which game is on the table, and what becomes of the one that it replaces."""

from datetime import date
from random import Random

from freecell.controller.assistant import Assistant
from freecell.controller.dealer import Dealer
from freecell.controller.play import Clock, Play
from freecell.controller.questions import Question, Questioner, Solver
from freecell.controller.settings import Settings
from freecell.deal_lists import Level
from freecell.formats.board_reader import is_fresh_deal
from freecell.model.game import Game
from freecell.model.variants import FEATURED, VARIANTS, FreeCell
from freecell.storage import Outcome, SavedGame, Store

_FIRST_GAME = VARIANTS[FEATURED[0]]


class Session:
    play: Play
    assistant: Assistant

    def __init__(
        self,
        store: Store,
        solver: Solver,
        clock: Clock,
        *,
        variant: FreeCell | None = None,
        game: Game | None = None,
    ) -> None:
        """Opens `game`; or else resumes the last game, of `variant` if one is given."""
        self.store = store
        self.clock = clock
        self.settings = Settings(store.settings(), store.set_setting)
        self.dealer = Dealer(store, Random())
        self.remarks: list[str] = []  # For the player; the window takes them from here.
        self._questioner = Questioner(solver)
        self._put_on_table(self._opening(variant, game))

    @property
    def game(self) -> Game:
        return self.play.game

    @property
    def level(self) -> Level | None:
        return next((level for level in Level if level == self.settings.level), None)

    def random_game(self, variant: FreeCell) -> Game:
        """Of the level that the player last chose, while any deal of it is left to win."""
        dealer = self.dealer
        number = dealer.graded_deal(variant, self.level) if self.level else None
        if number is None and self.settings.winnable_only:
            number = dealer.winnable_deal(variant)
        return Game.dealt(variant, number or dealer.any_deal())

    def in_progress(self, variant: FreeCell) -> SavedGame | None:
        """The begun game that another deal of this variant would replace."""
        saved = self.play.saved if variant is self.game.variant else self.store.current(variant)
        return saved if saved and saved.game.steps and saved.outcome is Outcome.PLAYING else None

    def start(self, game: Game, *, give_up: bool = False, daily: date | None = None) -> None:
        self._switch_to(_new(game, daily), Outcome.LOST if give_up else Outcome.SET_ASIDE)

    def start_or_continue(self, game: Game, *, daily: date | None = None) -> None:
        """Opens a daily or ladder deal, where the player left it if it is unfinished."""
        if game.deal and (saved := self.store.unfinished(game.variant, game.deal, daily)):
            self.resume(saved)
        else:
            self.start(game, daily=daily)

    def resume(self, saved: SavedGame) -> None:
        if saved.key != self.play.saved.key:
            self._switch_to(saved, Outcome.SET_ASIDE)

    def update(self, *, attentive: bool, pace: float) -> None:
        """Lets time pass: the timer, the solver's answers, and the solution if it is playing."""
        self.play.tick(attentive)
        self._questioner.pursue(self._most_urgent_question)
        self.assistant.update(pace)
        self._questioner.pursue(self._most_urgent_question)

    def close(self) -> None:
        try:
            self.play.tick(attentive=False)
        finally:
            self._questioner.close()
            self.store.close()

    def _opening(self, variant: FreeCell | None, game: Game | None) -> SavedGame:
        if game is None:
            saved = self.store.current(variant) if variant else self.store.latest()
            if saved and not saved.game.position.is_won:
                return saved
            game = self.random_game(saved.game.variant if saved else variant or _FIRST_GAME)
        self._put_away(self.store.current(game.variant), Outcome.SET_ASIDE)
        return _new(game)

    def _most_urgent_question(self) -> Question | None:
        return (
            self.assistant.question()
            or (self.play.coach.question() if self.settings.lamp else None)
            or (self.dealer.question(self.game.variant) if self.settings.winnable_only else None)
        )

    def _switch_to(self, saved: SavedGame, fate_of_replaced: Outcome) -> None:
        self.play.tick(attentive=False)
        replaced = self.in_progress(saved.game.variant)
        if replaced and replaced.key != saved.key:
            self._put_away(replaced, fate_of_replaced)
        self._put_on_table(saved)

    def _put_away(self, saved: SavedGame | None, outcome: Outcome) -> None:
        if saved and saved.game.steps:
            saved.outcome = outcome
            self.store.save(saved)

    def _put_on_table(self, saved: SavedGame) -> None:
        self.dealer.on_table = saved.game.deal
        self.play = Play(saved, self.store, self.settings, self.clock)
        self.assistant = Assistant(self.play, self.clock, self.remarks.append)


def _new(game: Game, daily: date | None = None) -> SavedGame:
    return SavedGame(game, midgame=not is_fresh_deal(game.variant, game.start), daily=daily)
