"""Three things that SDL can do and pygame does not offer. Each has a plain fallback."""

import ctypes
import sys
import time
from functools import cache

import pygame
from pygame import Rect

_POLL_SECONDS = 1 / 60
_MAXIMISED = 0x80


@cache
def _library() -> ctypes.CDLL | None:
    """The very SDL that pygame has loaded: its symbols are found through pygame's own module."""
    try:
        sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)
        sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
    except (OSError, AttributeError):
        return None
    return sdl if sdl.SDL_WasInit(0) else None


def _handle(sdl: ctypes.CDLL, window: pygame.Window) -> ctypes.c_void_p:
    return ctypes.c_void_p(sdl.SDL_GetWindowFromID(window.id))


def wait_for_event(seconds: float) -> None:
    """Sleeps until there is an event. pygame's own wait polls, which costs 3% of a core."""
    sdl = _library()
    # With other drivers SDL too would poll, and at 1,000 times a second.
    if sdl and pygame.display.get_driver() in ("x11", "wayland", "windows", "cocoa"):
        sdl.SDL_WaitEventTimeout(None, int(seconds * 1000) + 1)
    elif not pygame.event.peek():
        time.sleep(min(seconds, _POLL_SECONDS))


def present(window: pygame.Window, patches: list[Rect]) -> None:
    """Sends only the changed patches to the screen."""
    if sdl := _library():
        numbers = (ctypes.c_int * (4 * len(patches)))(*(n for rect in patches for n in rect))
        sdl.SDL_UpdateWindowSurfaceRects(_handle(sdl, window), numbers, len(patches))
    else:
        window.flip()


def is_maximised(window: pygame.Window) -> bool:
    sdl = _library()
    return bool(sdl and sdl.SDL_GetWindowFlags(_handle(sdl, window)) & _MAXIMISED)
