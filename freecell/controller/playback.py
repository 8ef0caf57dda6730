"""Plays steps by the clock: a solution, a stage of one, or a game in review."""

from collections.abc import Callable

from freecell.controller.settings import Settings

Clock = Callable[[], float]

_SECONDS_FOR_A_STEP = 0.45


class Playback:
    def __init__(self, go: Callable[[int], bool], settings: Settings, clock: Clock) -> None:
        """`go` makes a step forward (1) or back (-1), and says whether there was one to make."""
        self.wakes_at: float | None = None  # While it plays.
        self._go = go
        self._settings = settings
        self._clock = clock

    @property
    def is_playing(self) -> bool:
        return self.wakes_at is not None

    def play(self) -> None:
        self.wakes_at = self._clock()

    def pause(self) -> None:
        self.wakes_at = None

    def toggle(self) -> None:
        self.pause() if self.is_playing else self.play()

    def step(self, direction: int) -> None:
        self.pause()
        self._go(direction)

    def update(self) -> None:
        if self.wakes_at is not None and self._clock() >= self.wakes_at:
            settings = self._settings
            pause = _SECONDS_FOR_A_STEP * max(0.5, settings.animation.stretch)
            self.wakes_at = self._clock() + pause / float(settings.playback_speed)
            if not self._go(1):
                self.pause()
