"""The operating system's window: its size, its pixels and its title."""

import os
import sys

import pygame

from freecell.controller.settings import Settings
from freecell.model.errors import FreeCellError
from freecell.resources import asset
from freecell.ui import sdl
from freecell.ui.drawing.canvas import Canvas, Point, Size
from freecell.ui.quiet import quiet_stderr

LEAST_SIZE = 1024, 600
_PLAIN_SIZE = 1550, 850  # Up to here, a unit of the interface is one point on the screen.
_SMALL_SCREEN_HEIGHT = 900

_HINTS = {
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",  # The click that focuses the window also plays.
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR": "0",
    "SDL_VIDEO_X11_WMCLASS": "freecell",
    "SDL_VIDEO_WAYLAND_WMCLASS": "freecell",
}


def start_display() -> None:
    for name, value in _HINTS.items():
        os.environ.setdefault(name, value)
    try:
        with quiet_stderr():
            pygame.display.init()
    except pygame.error as error:
        raise FreeCellError(f"there is no display to open the window on ({error})") from None
    driver = pygame.display.get_driver()
    if driver in ("offscreen", "dummy") and os.environ.get("SDL_VIDEODRIVER") != driver:
        hint = ": is DISPLAY or WAYLAND_DISPLAY set?" if sys.platform == "linux" else ""
        raise FreeCellError(f"there is no display to open the window on{hint}")
    if driver == "x11":  # X11 takes our pixels as they are; OpenGL would only slow the start.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    pygame.font.init()


class Window:
    def __init__(self, settings: Settings, title: str) -> None:
        self._settings = settings
        self._full_screen = False
        size, maximised = _opening_size(settings)
        self.native = pygame.Window(
            title, size, resizable=True, allow_high_dpi=True, maximized=maximised, hidden=True
        )
        # While it is hidden: on X11, SDL would wait 0.1 s for a maximised window to change size.
        self.native.minimum_size = _least_size()
        self.native.show()
        pygame.event.pump()  # Learns the size that it was given, so that the deck is drawn once.
        self.surface = self.native.get_surface()
        self.frame_seconds = 1 / max(60, *pygame.display.get_desktop_refresh_rates())

    def set_icon(self) -> None:
        self.native.set_icon(pygame.image.load_sized_svg(asset("icon.svg"), (128, 128)))

    def follow(self, title: str) -> None:
        """Catches up with the game's title, the settings and any change of size."""
        if self.native.title != title:
            self.native.title = title
        if self._full_screen != self._settings.full_screen:
            self._full_screen = self._settings.full_screen
            if self._full_screen:
                self.native.set_fullscreen(desktop=True)
            else:
                self.native.set_windowed()
                if self._settings.maximised:
                    self.native.maximize()
        self.surface = self.native.get_surface()

    @property
    def scale(self) -> float:
        return interface_scale(self.surface.get_size(), self._density)

    def to_pixels(self, point: Point) -> Point:
        """Mouse positions come in points, of which a HiDPI screen has fewer than pixels."""
        return round(point[0] * self._density), round(point[1] * self._density)

    def show(self, canvas: Canvas) -> None:
        if patches := canvas.paint(self.surface):
            sdl.present(self.native, patches)

    def remember_size(self) -> None:
        if not self._full_screen:
            self._settings.change("maximised", sdl.is_maximised(self.native))
            if not self._settings.maximised:
                self._settings.change("window_width", self.native.size[0])
                self._settings.change("window_height", self.native.size[1])

    @property
    def _density(self) -> float:
        return max(1.0, self.surface.get_width() / self.native.size[0])


def interface_scale(size: Size, density: float = 1.0) -> float:
    """Pixels for each unit of the interface, in steps so that a resize seldom changes it."""
    roomy = min(size[0] / _PLAIN_SIZE[0], size[1] / _PLAIN_SIZE[1])
    return max(density, int(roomy * 8) / 8)


def _least_size() -> Size:
    """Lower on a netbook, whose title bar and task bar would push the status line out of sight."""
    return LEAST_SIZE[0], min(
        LEAST_SIZE[1], max(500, pygame.display.get_desktop_sizes()[0][1] - 80)
    )


def _opening_size(settings: Settings) -> tuple[Size, bool]:
    """The size that the player left, or else one that suits the screen; and whether maximised."""
    screen = pygame.display.get_desktop_sizes()[0]
    size, maximised = (settings.window_width, settings.window_height), settings.maximised
    if min(size) <= 0:
        size = round(min(screen[0] * 0.9, screen[1] * 1.6)), round(screen[1] * 0.86)
        maximised = maximised or screen[1] <= _SMALL_SCREEN_HEIGHT
    width, height = (max(_least_size()[n], min(size[n], screen[n])) for n in (0, 1))
    return (width, height), maximised
