"""Every variant, by its id."""

from freecell.model.errors import UnreadableError
from freecell.model.variants import family
from freecell.model.variants.base import FreeCell

__all__ = ["CLASSIC", "FEATURED", "VARIANTS", "FreeCell", "get_variant"]

FEATURED = ("triple", "super-challenge", "freecell")  # In front, wherever variants are listed.

_FOUND = {
    kind.id: kind()
    for kind in vars(family).values()
    if isinstance(kind, type) and issubclass(kind, FreeCell) and "id" in vars(kind)
}
VARIANTS: dict[str, FreeCell] = {name: _FOUND[name] for name in (*FEATURED, *_FOUND)}
CLASSIC = VARIANTS[FreeCell.id]  # What is meant where nothing names a variant.


def get_variant(name: str) -> FreeCell:
    if name not in VARIANTS:
        raise UnreadableError(f"unknown variant “{name}”: choose from {', '.join(VARIANTS)}")
    return VARIANTS[name]
