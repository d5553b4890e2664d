"""Event cards in a spreadsheet."""

from collections.abc import Collection, Iterator, Sequence

from pigtickler.core import limits
from pigtickler.formats.sheets.stated import stated_for
from pigtickler.storage.loader import FileReference, Loader
from pigtickler.storage.nodes import Pairs, Scalar, keyword
from pigtickler.storage.spreadsheets.columns import STATUS, Column, Doubt, Vocabulary
from pigtickler.storage.spreadsheets.rows import read_spreadsheet

_SUMS = ("total", "totals")  # the title of a row that adds up the others
_MOST_COPIES = 20  # a larger number is more likely to be something else


def _of_a_card(*words: str) -> list[str]:
    return [phrase for word in words for phrase in (word, f"card {word}", f"event {word}", f"{word} of card")]


class CardColumns(Vocabulary):
    phrases = {  # noqa: RUF012
        "title": [*_of_a_card("title", "name"), "card", "event"],
        "text": _of_a_card("text", "effect", "description"),
        "count": [*_of_a_card("count", "copies", "quantity", "qty"), "number of copies", "no of copies", "how many"],
        "image": _of_a_card("image", "picture"),
        "changes": [],
        STATUS: [],
    }
    yielding = ("card", "event")
    text = ("title", "text")
    details = (STATUS,)
    required = ("title",)

    def most(self, meanings: Collection[str]) -> tuple[int, str]:
        return limits.CARDS, "cards"

    def doubts(self, columns: Sequence[Column]) -> Iterator[Doubt]:
        filled = {column.meaning: column for column in columns if column.cells}
        titles = filled["title"].cells if "title" in filled else {}
        for column in (each for each in columns if each.is_unexplained):
            texts = [text for row, text in column.cells.items() if keyword(titles.get(row, "")) not in _SUMS]
            if "count" not in filled and _may_be_counts(texts):
                yield Doubt(column, "may say how many there are of each card", ["count"])
            elif "text" not in filled and any(letter.isalpha() for text in texts for letter in text):
                yield Doubt(column, "holds text, and these cards would have none", ["text"])


def card_rows(file: FileReference, loader: Loader) -> list[Pairs]:
    def is_a_sum(row: Pairs) -> bool:
        return isinstance(title := row.get("title"), Scalar) and keyword(title.text) in _SUMS and not row.get("text")

    rows = read_spreadsheet(file, loader, CardColumns(stated_for(file, loader), loader.season)).rows
    return [row.without(STATUS) for row in rows if not is_a_sum(row)]


def _may_be_counts(texts: Sequence[str]) -> bool:
    """Numbers that only count the rows, or are all 1, could not change the deck."""
    figures = [text.strip("x× ") for text in texts]
    if not all(each.isdecimal() and len(each) < 3 and int(each) <= _MOST_COPIES for each in figures):
        return False
    numbers = list(map(int, figures))
    return numbers != list(range(1, len(numbers) + 1)) and any(number != 1 for number in numbers)
