"""Changing rules step by step, and the sets of them that the player has named and kept."""

from contextlib import suppress

from freecell.controller.settings import Settings
from freecell.model.errors import UnreadableError
from freecell.model.variants import CLASSIC, VARIANTS, FreeCell, OptionError, changed, get_variant
from freecell.model.variants.options import Value

_BURYING = VARIANTS["challenge"]


def with_option(variant: FreeCell, name: str, value: Value) -> FreeCell:
    """Columns are added where they would get too long."""
    try:
        return changed(variant, {name: value})
    except OptionError as error:
        return changed(variant, {name: value, error.option: error.allowed[0]})


def buries(variant: FreeCell) -> bool:
    return isinstance(variant, type(_BURYING))


def with_burying(variant: FreeCell, on: bool) -> FreeCell:
    return changed(_BURYING if on else CLASSIC, variant.options)


def kept_rules(settings: Settings) -> dict[FreeCell, str]:
    """Each with its name. The setting has a line for each: the id, a space and the name."""
    kept = {}
    for line in settings.kept_rules.splitlines():
        spelling, _space, name = line.partition(" ")
        with suppress(UnreadableError):
            kept[get_variant(spelling)] = name or spelling
    return kept


def keep_rules(settings: Settings, variant: FreeCell, name: str | None) -> None:
    """Without a name, they are forgotten."""
    kept = kept_rules(settings) | {variant: " ".join((name or "").split())}
    settings.change("kept_rules", "\n".join(f"{v.id} {name}" for v, name in kept.items() if name))
