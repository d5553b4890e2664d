"""The language of a job's paper. Every printed phrase passes through it, and Babel extracts them from the calls."""

import datetime
from collections.abc import Iterable, Mapping
from typing import NamedTuple, Self

from markupsafe import Markup, escape

from pigtickler.core.units import amount_of, unit_of
from pigtickler.core.words import MONTHS, joined, listed, long_date


class Phrase(str):
    """English of ours that travels as data, such as a built-in's briefing or a default name.

    Everywhere else it is that English, but it is printed in the job's language. A user's own text is a plain `str`,
    and so is never translated.
    """

    message: str
    values: Mapping[str, object]

    def __new__(cls, message: str, /, **values: object) -> Self:
        phrase = super().__new__(cls, message % values if values else message)
        phrase.message, phrase.values = message, values
        return phrase

    @classmethod
    def only_in_english(cls, english: str, otherwise: "Phrase") -> Self:
        """Words that no catalogue can hold, with what any other language says instead."""
        phrase = cls(english)
        phrase.message, phrase.values = otherwise.message, otherwise.values
        return phrase


N_ = Phrase  # the name that marks a message for gettext, to be translated later


class Language:
    """English, which needs no catalogue. A message is Markup if it has <b> or <i>, or if any of its values is."""

    tag = "en-GB"
    fingerprint = tag  # changes when paper that was printed in it should be printed again

    @property
    def key(self) -> str:
        """What a league's record knows it by. A club's catalogue is not the built-in one that has the same tag."""
        return self.tag if self.fingerprint == self.tag else f"{self.tag}-x-club"

    def lookup(self, message: str, context: str = "") -> str:
        return message

    def lookup_plural(self, singular: str, plural: str, num: int) -> str:
        return singular if num == 1 else plural

    def _(self, message: str, /, **values: object) -> str:
        return self.filled(self.lookup(message), values)

    def pgettext(self, context: str, message: str, /, **values: object) -> str:
        return self.filled(self.lookup(message, context), values)

    def ngettext(self, singular: str, plural: str, num: int, /, **values: object) -> str:
        return self.filled(self.lookup_plural(singular, plural, num), {"num": num, **values})

    def filled(self, message: str, values: Mapping[str, object], is_markup: bool = False) -> str:
        if not (values or is_markup or "%" in message or "</" in message):
            return message
        values = {name: self.text(value) if isinstance(value, Phrase) else value for name, value in values.items()}
        if is_markup or "</" in message:
            return Markup(message) % values
        return (escape(message) if any(isinstance(each, Markup) for each in values.values()) else message) % values

    def text(self, text: str) -> str:
        """A `Phrase` in this language, and any other text as it is."""
        return text

    def labelled(self, label: str, text: object) -> str:
        return self._("%(label)s: %(text)s", label=label, text=text)

    def semicolons(self, items: Iterable[str]) -> str:
        return joined(self.pgettext("between the items of a list", "; "), map(self.text, items))

    def listed(self, items: Iterable[object]) -> str:
        return listed(self.text(each) if isinstance(each, str) else each for each in items)

    def one_of(self, items: Iterable[str]) -> str:
        return listed(map(self.text, items), "or")

    def date(self, day: datetime.date) -> str:
        return long_date(day)

    def day_and_month(self, day: datetime.date) -> str:
        return f"{day.day} {MONTHS[day.month - 1][:3]}"

    def number(self, figures: str) -> str:
        """Figures that were formatted with a decimal point."""
        return figures

    def length(self, length: float, signed: bool = True) -> str:
        amount = self.number(amount_of(length, signed))
        units = {"cm": N_("%(amount)s cm"), "in": N_("%(amount)s in"), "ft": N_("%(amount)s ft")}
        return self._(units[unit_of(length)].message, amount=amount)


ENGLISH = Language()


class Wording(NamedTuple):
    """The words that a language gave to a scenario of ours."""

    language: str  # its key
    texts: tuple[tuple[str, str], ...] = ()  # those that are not the English, each after its place in the scenario
