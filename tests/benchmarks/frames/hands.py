"""Input straight to the X server: xdotool takes too long to start for a stopwatch."""

import time
from ctypes import CDLL, c_ulong, c_void_p

from tests.window.game_window import LEFT


class Hands:
    def __init__(self, window):
        self._x, self._test = CDLL("libX11.so.6"), CDLL("libXtst.so.6")
        self._x.XOpenDisplay.restype = c_void_p
        self._display = c_void_p(self._x.XOpenDisplay(window.desktop.env["DISPLAY"].encode()))
        self._window = window
        self._origin = window.rect.topleft

    def close(self):
        self._x.XCloseDisplay(self._display)

    def point_at(self, point):
        x, y = (round(point[n]) + self._origin[n] for n in (0, 1))
        self._send(self._test.XTestFakeMotionEvent, -1, x, y, c_ulong(0))

    def button(self, down):
        self._send(self._test.XTestFakeButtonEvent, LEFT, down, c_ulong(0))

    def key(self, name, down):
        keysym = c_ulong(self._x.XStringToKeysym(name.encode()))
        code = self._x.XKeysymToKeycode(self._display, keysym) & 0xFF
        self._send(self._test.XTestFakeKeyEvent, code, down, c_ulong(0))

    def drag(self, move, position):
        self.point_at(self._window.point_of(position, move.source, move.size))
        self.button(True)
        self.point_at(self._window.point_of(position, move.target))
        self.button(False)

    def resize(self, size):
        self._send(self._x.XResizeWindow, c_ulong(self._window.id), *size)

    def _send(self, request, *arguments):
        request(self._display, *arguments)
        self._x.XFlush(self._display)


def ticks(per_second, seconds):
    """Yields the time gone by, at a steady rate."""
    began = time.monotonic()
    for tick in range(round(per_second * seconds)):
        time.sleep(max(0, began + tick / per_second - time.monotonic()))
        yield tick / per_second
