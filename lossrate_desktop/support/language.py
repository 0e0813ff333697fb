"""Translation. Qt's lupdate collects the literal in each tr(...) and Text(...) into resources/translations.

The catalogues are read here without Qt, so the command line and the workbook share them with the window.
"""

import locale
from functools import cache
from xml.etree import ElementTree

from lossrate_desktop.support.locations import resource_path

LANGUAGES = ("zh", "en")
_language = "en"


def system_language() -> str:
    """Windows names its locale Chinese (Simplified)_China; other systems say zh_CN."""
    return "zh" if (locale.getlocale()[0] or "").lower().startswith(("zh", "chinese")) else "en"


def current_language() -> str:
    return _language


def set_language(language: str) -> None:
    global _language
    _language = language


@cache
def _catalogue(language: str) -> dict[str, str]:
    return {
        message.findtext("source", ""): message.findtext("translation", "")
        for path in sorted(resource_path("translations").glob(f"*_{language}.ts"))
        for message in ElementTree.parse(path).iter("message")
    }


def template(source: str) -> str:
    """The source's wording in the current language, with its {fields} unfilled."""
    return _catalogue(_language).get(source) or source


def tr(source: str, /, **values: object) -> str:
    """Translate now."""
    return template(source).format(**values)


class Text:
    """A message kept as data, and worded in whichever language is current when str() is called."""

    def __init__(self, source: str, /, **values: object) -> None:
        self.source = source
        self.values = values

    def __str__(self) -> str:
        return tr(self.source, **self.values)

    def __repr__(self) -> str:
        return f"Text({self.source!r}, {self.values!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Text) and (self.source, self.values) == (other.source, other.values)

    def __hash__(self) -> int:
        return hash(self.source)


def wordings(text: Text) -> set[str]:
    """A message that has no fields, in every language: for reading back what we wrote in any of them."""
    return {_catalogue(language).get(text.source) or text.source for language in LANGUAGES}
