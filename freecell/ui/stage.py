"""What all parts of the window share: the session, the style, open dialogs and the message."""

from collections.abc import Callable
from typing import NamedTuple

from freecell.controller.session import Session
from freecell.model.errors import IllegalMoveError
from freecell.model.position import Position
from freecell.ui.drawing.theme import THEMES, Style
from freecell.ui.sounds import Sound, Sounds
from freecell.ui.widgets.panel import Panel

_MESSAGE_SECONDS = 7.0


class Message(NamedTuple):
    words: str
    is_refusal: bool
    until: float
    position: Position  # It lapses when the cards move.


class Stage:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.settings = session.settings
        self.style = Style(THEMES["green"], 1.0)
        self.sounds = Sounds()
        self.dialogs: list[Panel] = []
        self.warnings: list[str] = []  # Each stays until the player has acknowledged it.
        self.now = session.clock()
        self.closing = False
        self._message: Message | None = None

    @property
    def message(self) -> Message | None:
        message = self._message
        if message and (
            self.now >= message.until or message.position is not self.session.game.position
        ):
            self._message = None
        return self._message

    def say(self, words: str, seconds: float = _MESSAGE_SECONDS) -> None:
        self._message = Message(words, False, self.now + seconds, self.session.game.position)

    def refuse(self, reason: str) -> None:
        self._message = Message(
            reason, True, self.now + _MESSAGE_SECONDS, self.session.game.position
        )
        self.sounds.play(Sound.REFUSE)

    def attempt(self, action: Callable[[], None]) -> bool:
        """Does something that the rules may forbid, and tells the player if they do."""
        try:
            action()
        except IllegalMoveError as refusal:
            self.refuse(str(refusal))
            return False
        return True

    def open(self, dialog: Panel) -> None:
        self.dialogs.append(dialog)

    def quit(self) -> None:
        self.closing = True
