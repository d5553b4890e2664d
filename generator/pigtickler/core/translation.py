"""A language other than English: a gettext catalogue, with Babel for its dates, lists and figures."""

import datetime
import gettext
import io
import re
from collections.abc import Iterable
from functools import cache, cached_property
from typing import TYPE_CHECKING, Literal

from pigtickler.core.bundled import LANGUAGES
from pigtickler.core.language import ENGLISH, Language, Phrase

if TYPE_CHECKING:
    from babel import Locale

BUILT_IN_LANGUAGES = {"en": "English", "de": "Deutsch", "fr": "Français"}
_NO_BREAK, _NARROW_NO_BREAK = "\N{NO-BREAK SPACE}", "\N{NARROW NO-BREAK SPACE}"


def plural_key(singular: str, plural: str) -> str:
    """In a compiled catalogue each form is under this key, with Unicode's name for its category as the context."""
    return f"{singular}\n{plural}"


class Reworded(Language):
    """English customs, with a catalogue's words. `compiled` is the content of a .mo file."""

    def __init__(self, compiled: bytes, fingerprint: str) -> None:
        self._catalogue, self.fingerprint = gettext.GNUTranslations(io.BytesIO(compiled)), fingerprint

    def lookup(self, message: str, context: str = "") -> str:
        if context:
            return self._catalogue.pgettext(context, message)
        return message and self._catalogue.gettext(message)

    def lookup_plural(self, singular: str, plural: str, num: int) -> str:
        found = self._catalogue.pgettext(self._category(num), key := plural_key(singular, plural))
        return super().lookup_plural(singular, plural, num) if found == key else found

    def _category(self, num: int) -> str:
        return "one" if num == 1 else "other"

    def text(self, text: str) -> str:
        if not isinstance(text, Phrase):
            return text
        message = self.lookup(text.message)
        return self.filled(message, text.values) if text.values else message.replace("%%", "%")


class Translation(Reworded):
    def __init__(self, compiled: bytes, tag: str, fingerprint: str) -> None:
        super().__init__(compiled, fingerprint)
        self.tag = tag

    @cached_property
    def _locale(self) -> "Locale":
        from babel import Locale

        return Locale.parse(self.tag, sep="-")

    def _category(self, num: int) -> str:
        return self._locale.plural_form(num)

    def listed(self, items: Iterable[object]) -> str:
        return self._in_a_list(items, "standard")

    def one_of(self, items: Iterable[str]) -> str:
        return self._in_a_list(items, "or")

    def _in_a_list(self, items: Iterable[object], style: Literal["standard", "or"]) -> str:
        from babel.lists import format_list

        texts = [str(self.text(each) if isinstance(each, str) else each) for each in items]
        return format_list(texts, style, self._locale)

    def date(self, day: datetime.date) -> str:
        from babel.dates import format_date

        return self._as_custom_has_it(format_date(day, "long", self._locale))

    def day_and_month(self, day: datetime.date) -> str:
        from babel.dates import format_skeleton

        midnight = datetime.datetime.combine(day, datetime.time())
        return self._as_custom_has_it(format_skeleton("MMMd", midnight, locale=self._locale))

    def _as_custom_has_it(self, date: str) -> str:
        """French writes the first of a month as an ordinal, which Babel does not."""
        return _printable(re.sub("^1 ", "1er ", date) if self._locale.language == "fr" else date)

    def number(self, figures: str) -> str:
        if "." in figures:
            figures = figures.replace(".", self._locale.number_symbols["latn"]["decimal"])
        if not figures.endswith("%"):
            return figures
        pattern = self._locale.percent_formats[None]
        return _printable(f"{pattern.prefix[0]}{figures[:-1]}{pattern.suffix[0]}")


@cache
def built_in_language(tag: str) -> Language:
    return ENGLISH if tag == "en" else Translation((LANGUAGES / f"{tag}.mo").read_bytes(), tag, fingerprint=tag)


def _printable(text: str) -> str:
    return text.replace(_NARROW_NO_BREAK, _NO_BREAK)
