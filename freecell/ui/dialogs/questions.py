"""Short dialogs: a message, a confirmation, and what becomes of a game that is left."""

from datetime import date
from functools import partial

from freecell.i18n import _
from freecell.model.game import Game
from freecell.ui.dialogs.dialog import Dialog
from freecell.ui.drawing.theme import Theme
from freecell.ui.stage import Stage
from freecell.ui.widgets.controls import Action, Look, button
from freecell.ui.widgets.labels import Label
from freecell.ui.widgets.layout import Column, Row, Space, Widget


class QuestionDialog(Dialog):
    def __init__(
        self, stage: Stage, title: str, words: str, answers: dict[str, Action | None]
    ) -> None:
        """The last answer is the one that Enter gives."""
        super().__init__(stage)
        self._title = title
        self._words = words
        self._answers = answers

    def title(self) -> str:
        return self._title

    def body(self, theme: Theme) -> Widget:
        last = list(self._answers)[-1]
        buttons = (
            button(
                theme,
                words,
                partial(self._answer, action),
                Look.PRIMARY if words == last else Look.PLAIN,
            )
            for words, action in self._answers.items()
        )
        return Column(Label(self._words, 16), Row(Space(), *buttons), gap=20)

    def _answer(self, action: Action | None) -> None:
        self.close()
        if action:
            action()


def tell(stage: Stage, title: str, words: str) -> None:
    stage.open(QuestionDialog(stage, title, words, {_("OK"): None}))


def confirm(stage: Stage, title: str, words: str, yes: str, action: Action) -> None:
    """For what cannot be undone, so Enter cancels."""
    stage.open(QuestionDialog(stage, title, words, {yes: action, _("Cancel"): None}))


def deal(stage: Stage, game: Game, daily: date | None = None) -> None:
    """Starts a game, after asking about the one of its variant that it would replace."""

    def start(*, give_up: bool = False) -> None:
        stage.dialogs.clear()
        stage.session.start(game, give_up=give_up, daily=daily)

    replaced = stage.session.in_progress(game.variant)
    if replaced is None:
        start()
        return
    words = _(
        "{game} is not finished. Set it aside, and you can continue it from the history. "
        "Give it up, and it counts as lost."
    ).format(game=replaced.game.title)
    answers: dict[str, Action | None] = {
        _("Cancel"): None,
        _("Give up"): partial(start, give_up=True),
        _("Set aside"): start,
    }
    stage.open(QuestionDialog(stage, _("Leave this game?"), words, answers))
