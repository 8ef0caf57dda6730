"""Translation of all that the window says. Until a language is chosen, text stays English."""

import gettext

from freecell.resources import asset

# To add one, name it here and run `build_scripts/run.py translate`.
LANGUAGES = {"en": "English", "de": "Deutsch", "fr": "Français", "es": "Español"}

_catalogue = gettext.NullTranslations()


def use_language(code: str) -> None:
    global _catalogue
    _catalogue = gettext.translation("freecell", asset("locale"), [code], fallback=True)


def _(message: str) -> str:
    return _catalogue.gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue.ngettext(singular, plural, count)


def N_(message: str) -> str:
    """Marks a constant for the translators; `_` translates it where it is shown."""
    return message
