"""A spreadsheet's columns, and what one kind of sheet knows about their headings."""

import re
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import ClassVar, NamedTuple

from pigtickler.core.problems import Place
from pigtickler.core.words import shortened
from pigtickler.storage.loader import StoredSeason
from pigtickler.storage.nodes import keyword
from pigtickler.storage.text import tidy

IGNORE, STATUS = "ignore", "status"
_LONGEST_HEADING = 200  # characters that are looked at


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


# The words of a form's question that say nothing of the answer.
_FILLERS = word_set("what who which is are s your the of full please enter optional required")
_QUESTION_NUMBER = re.compile(r"^(q\d+[.:)]?|\d+[.)]) +(?=.*name|\S+ \S)", re.IGNORECASE)
_WORD_BREAK = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=\d)(st|nd|rd|th)\b")
_ABOUT_OTHERS = word_set(
    "emergency kin guardian parent consent agree gdpr terms signature payment paid fee fees price cost "
    "note notes comment comments remarks"
)
_OTHER_DETAILS = word_set("timestamp time date email mail phone telephone tel mobile address postcode id")
_NAME_AND_MORE = re.compile(r"names? *(and|&|/|,|\+)", re.IGNORECASE)


class Claim(NamedTuple):
    """What a heading says that its column is."""

    meaning: str  # as the key `columns` would state it
    slot: str = ""  # tells apart the columns that share a meaning, as the 3 does in "Player 3"
    rank: int = 0  # of two claims to one meaning, the lower is the likelier
    yields: bool = False  # it gives way to any other claim, with no question asked

    @property
    def key(self) -> str:
        """What its cell is called in a row."""
        return f"{self.meaning} {self.slot}".strip()


@dataclass(eq=False)
class Column:
    index: int
    heading: str
    claim: Claim | None = None  # none if it is not read
    is_stated: bool = False
    cells: dict[int, str] = field(default_factory=dict)  # those with something in them, by the number of their row

    @property
    def meaning(self) -> str:
        return self.claim.meaning if self.claim else ""

    @property
    def label(self) -> str:
        return f'"{shortened(self.heading)}"' if self.heading else f"column {self.index + 1}"

    @property
    def words(self) -> tuple[str, ...]:
        return words_of(self.heading)

    @property
    def is_unexplained(self) -> bool:
        """Whether it has something in it, and nothing has said what it is, or that it is not ours."""
        return bool(self.cells) and not (self.claim or self.is_stated or is_plainly_not_ours(self.heading))


class Doubt(NamedTuple):
    """A column that could change the paper, and whose meaning is not sure."""

    column: Column
    why: str  # ends a sentence that begins with the column and two of its cells
    meanings: Sequence[str]  # the likely ones, other than `ignore`
    rows: Sequence[int] = ()  # those to quote first
    otherwise: str = ""  # a cure that needs no `columns`


class Stated(NamedTuple):
    """The meanings that the key `columns` gives, each by its heading as it was typed."""

    own: Mapping[str, str]  # in the file that names the sheet
    clubs: Mapping[str, str]
    file: Place  # where the sheet is named


class Vocabulary(ABC):
    """One kind of sheet: the columns that it may have, and what makes any other column doubtful."""

    phrases: ClassVar[Mapping[str, Sequence[str]]]  # each meaning, with its other headings from the likeliest
    yielding: ClassVar[Collection[str]] = ()  # those of the headings that count only where no other does
    shared: ClassVar[Collection[str]] = ()  # meanings that any number of columns may have
    text: ClassVar[Collection[str]] = ()  # meanings whose cells are printed
    details: Collection[str] = ()  # meanings that say nothing of whether a row is there
    required: Sequence[str]
    titled = ""  # the meaning for which a sheet's name may stand
    leaves_out = True  # the rows whose status says that they are not coming

    def __init__(self, stated: Stated, season: StoredSeason | None = None) -> None:
        self.stated, self.season = stated, season
        known = {*self.phrases, *self.shared, IGNORE}
        layers = (stated.clubs, stated.own)
        self._stated = {heading_key(heading): each[heading] for each in layers for heading in each}
        self._stated = {heading: meaning for heading, meaning in self._stated.items() if meaning in known}
        self._by_phrase = {
            spelling: Claim(meaning, rank=rank, yields=phrase in self.yielding)
            for meaning, others in self.phrases.items()
            for rank, phrase in reversed(list(enumerate((meaning, *others))))
            for spelling in _spellings(phrase)
        }

    def column(self, index: int, heading: str) -> Column:
        """The column that a heading means, whatever is under it."""
        heading = tidy(heading)
        if meaning := self._stated.get(heading_key(heading)):
            claim = Claim(meaning, f"+{index}" if meaning in self.shared else "")
            return Column(index, heading, None if meaning == IGNORE else claim, is_stated=True)
        return Column(index, heading, self.claim_of(heading, index) if heading else None)

    def claim_of(self, heading: str, index: int) -> Claim | None:
        """Every word of the heading has to be part of the claim."""
        return next(filter(None, map(self._by_phrase.get, _spellings(heading))), None)

    def provides(self, meanings: Collection[str]) -> Collection[str]:
        """The meanings, with those that they can stand in for."""
        return meanings

    def title_as_cell(self, title: str, is_only_way: bool) -> str:
        """What a sheet's name says of the `titled` column. `is_only_way` if there are several, and none has that."""
        return ""

    @abstractmethod
    def most(self, meanings: Collection[str]) -> tuple[int, str]:
        """The limit on rows in a sheet with these columns, and what the rows are."""

    def fits(self, meaning: str, text: str) -> bool:
        """Whether a cell could only be meant for a column with this meaning."""
        return False

    def review(self, columns: Sequence[Column]) -> None:  # noqa: B027 - most kinds of sheet have nothing to change
        """Changes the claims that the cells, or the other columns, show to be wrong."""

    @abstractmethod
    def doubts(self, columns: Sequence[Column]) -> Iterable[Doubt]:
        """Asked once each meaning has its column."""

    @property
    def only_warns(self) -> bool:
        """Whether a doubt leaves a stored season as it is, and so need not stop it."""
        return bool(self.season and self.season.has_first_reading)


def heading_key(heading: str) -> str:
    return keyword(tidy(heading[: 10 * _LONGEST_HEADING]))


@lru_cache(maxsize=512)
def stem(heading: str) -> str:
    return heading_key(heading[:_LONGEST_HEADING]).removesuffix("s").rstrip(".#")


@lru_cache(maxsize=512)
def words_of(heading: str) -> tuple[str, ...]:
    """A heading's words and numbers in lower case, without the question's number or its small words."""
    spaced = _WORD_BREAK.sub(" ", _QUESTION_NUMBER.sub("", heading[:_LONGEST_HEADING]))
    return tuple(word for word in re.findall(r"\d+|[^\W\d_]+", spaced.casefold()) if word not in _FILLERS)


def is_plainly_not_ours(heading: str) -> bool:
    """One word can rule a column out, though none can rule it in. "Name and e-mail" still has a name in it."""
    words = words_of(heading)
    has_a_name_too = _NAME_AND_MORE.search(heading[:_LONGEST_HEADING])
    return not _ABOUT_OTHERS.isdisjoint(words) or not (has_a_name_too or _OTHER_DETAILS.isdisjoint(words))


def _spellings(heading: str) -> tuple[str, ...]:
    return tuple(filter(None, (stem(heading), "".join(words_of(heading)).removesuffix("s"))))
