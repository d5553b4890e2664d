"""The key `changes`, by which a club says what a rule, a card, an event or a piece of terrain may change."""

from pigtickler.core.changes import Changes, together
from pigtickler.formats.scalars import one_of
from pigtickler.formats.shapes import Key, ValueType, list_of

_WORDS = list_of(one_of(Changes))
_CHANGES = ValueType(_WORDS.then(lambda words: together(words) if words else None).read, _WORDS.schema)


def changes_key() -> Key[Changes | None]:
    return Key(_CHANGES, "What it changes: score, ending, both, or play for neither. Left out, it may change both.")
