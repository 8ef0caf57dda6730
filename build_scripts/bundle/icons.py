"""The icon in each system's format, rendered from assets/icon.svg."""

import struct
from io import BytesIO
from pathlib import Path

import pygame

from freecell.resources import asset

_ICO_SIDES = 16, 20, 24, 32, 40, 48, 64, 256
_ICNS_SIDES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}


def write(path: Path) -> Path:
    """The suffix chooses the format."""
    path.write_bytes({".png": _png, ".ico": _ico, ".icns": _icns}[path.suffix]())
    return path


def _png(side: int = 256) -> bytes:
    file = BytesIO()
    pygame.image.save(pygame.image.load_sized_svg(asset("icon.svg"), (side, side)), file, "png")
    return file.getvalue()


def _ico() -> bytes:
    directory = struct.pack("<3H", 0, 1, len(_ICO_SIDES))
    pictures = b""
    for side in _ICO_SIDES:
        picture = _png(side)
        offset = 6 + 16 * len(_ICO_SIDES) + len(pictures)
        directory += struct.pack("<2B2x2H2I", side % 256, side % 256, 1, 32, len(picture), offset)
        pictures += picture
    return directory + pictures


def _icns() -> bytes:
    def chunk(tag: bytes, body: bytes) -> bytes:
        return tag + struct.pack(">I", 8 + len(body)) + body

    return chunk(b"icns", b"".join(chunk(tag, _png(side)) for tag, side in _ICNS_SIDES.items()))
