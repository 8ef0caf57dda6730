"""Finds the art, sounds, translations and deal lists that ship with the game."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
# A wheel or a frozen build holds `assets/` inside the package; a checkout, beside it.
_ASSETS = (_PACKAGE if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent) / "assets"


def asset(*parts: str) -> Path:
    return _ASSETS.joinpath(*parts)
