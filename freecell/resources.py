"""Finds the art, sounds, translations and deal lists that ship with the game."""

from pathlib import Path

_PACKAGE = Path(__file__).parent


def asset(*parts: str) -> Path:
    """A wheel or a frozen build holds `assets/` inside the package; a checkout, beside it."""
    inside = _PACKAGE / "assets"
    return (inside if inside.is_dir() else _PACKAGE.parent / "assets").joinpath(*parts)
