"""The variants that have a class and an id of their own."""

from freecell.model.variants import family
from freecell.model.variants.base import FreeCell

FEATURED = ("triple", "super-challenge", "freecell")  # In front, wherever variants are listed.

_FOUND = {
    kind.id: kind()
    for kind in vars(family).values()
    if isinstance(kind, type) and issubclass(kind, FreeCell) and "id" in vars(kind)
}
VARIANTS: dict[str, FreeCell] = {name: _FOUND[name] for name in (*FEATURED, *_FOUND)}
CLASSIC = VARIANTS[FreeCell.id]  # What is meant where nothing names a variant.
