"""Reads a gettext .po file. Only its words are taken from it, and only once each is known to fit its English."""

import io
import re
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from functools import cache
from itertools import takewhile
from typing import NamedTuple

from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po

from pigtickler.core.bundled import CARD_CONTEXT, EMPTY_CATALOGUE
from pigtickler.core.codes import Code
from pigtickler.core.problems import Place, Problem, ProblemError, refusal
from pigtickler.core.translation import plural_key
from pigtickler.core.words import listed, shortened

_PLACEHOLDER = re.compile(r"%%|%\(\w+\)s|%\S{0,20}")  # the last is anything else that would be taken for one
_ON_A_CARD = re.compile(r"\{[^{}]*\}")
_TAG = re.compile("</?[bi]>")
_OTHER_MARKUP = re.compile(r"<\S{0,20}|[\x00-\x09\x0b-\x1f]")
# Plural rules come from the Language header. Plural-Forms is replaced, so that Babel keeps up to six forms and no more.
_PLURAL_FORMS, _ROOM_FOR_SIX = re.compile(r"(?i)plural-forms\s*:"), r"Plural-Forms: nplurals=6; plural=0;\\nUnused:"
_CATEGORIES = ("zero", "one", "two", "few", "many", "other")  # Unicode's, in the order that a catalogue has its forms
_COUNT = "%(num)s"
_UNDATED = datetime(2000, 1, 1, tzinfo=UTC)  # so that the same words are compiled to the same bytes


class Catalogue(NamedTuple):
    tag: str  # empty where it names no language
    compiled: bytes  # as a .mo file
    texts: list[tuple[str, Place]]
    lacking: list[str]  # the English of the phrases that it does not translate


def read_catalogue(data: bytes, file: str) -> Catalogue:
    written = _parsed(data, file)
    if written.locale_identifier and not written.locale:
        message = f"There is no language called {shortened(written.locale_identifier)}."
        place = _place_of(rb'"Language:', data, file)
        raise refusal(Code.BAD_CATALOGUE, place, message, "use a code such as nl or pt_BR, or leave it blank.")
    kept, texts, lacking, faults = Catalog(creation_date=_UNDATED, revision_date=_UNDATED, fuzzy=False), [], [], []
    used = written.locale.plural_form.tags if written.locale else {"one"}
    categories = [each for each in _CATEGORIES if each in used or each == "other"]
    for english in _every_phrase():
        entry = written.get(english.id, english.context)
        forms = [] if entry is None or entry.fuzzy else list(takewhile(bool, _forms(entry.string)))
        if entry is None or len(forms) < min(len(_forms(english.id)), len(categories)):
            lacking.append(_forms(english.id)[0])
            continue
        place = Place(file, entry.lineno or 1)
        faults += [Problem(Code.BAD_CATALOGUE, place, *fault) for form in forms for fault in _faults(english, form)]
        forms = forms if _TAG.search(_forms(english.id)[0]) else [_TAG.sub("", form) for form in forms]
        texts += [(form, place) for form in forms]
        _add(kept, english, forms, categories)
    if faults:
        raise ProblemError(*dict.fromkeys(faults))
    write_mo(compiled := io.BytesIO(), kept)
    return Catalogue(str(written.locale or "").replace("_", "-"), compiled.getvalue(), texts, lacking)


def _add(kept: Catalog, english: Message, forms: Sequence[str], categories: Sequence[str]) -> None:
    """If a plural has too few forms, its last serves for the rest."""
    if english.pluralizable:
        for index, category in enumerate(categories):
            kept.add(plural_key(*english.id), forms[min(index, len(forms) - 1)], context=category)
    else:
        kept.add(english.id, forms[0], context=english.context)


def _parsed(data: bytes, file: str) -> Catalog:
    try:
        text = _PLURAL_FORMS.sub(_ROOM_FOR_SIX, data.decode("utf-8-sig"))
        return read_po(io.StringIO(text, newline=None), abort_invalid=True)
    except UnicodeDecodeError as error:
        place = Place(file, error.object.count(b"\n", 0, error.start) + 1)
        raise refusal(Code.BAD_CATALOGUE, place, "This is not UTF-8 text.", "save it as UTF-8.") from None
    except (PoFileError, ValueError, LookupError) as error:
        place = Place(file, error.lineno + 1 if isinstance(error, PoFileError) else 1)
        fix = "open it in Poedit, or start again from: pigtickler words --po"
        raise refusal(Code.BAD_CATALOGUE, place, "This cannot be read as a part of a .po file.", fix) from None


def _faults(english: Message, form: str) -> Iterator[tuple[str, str]]:
    """Each with its fix."""
    source, is_for_a_card = _forms(english.id)[-1], english.context == CARD_CONTEXT
    wanted, found = (set((_ON_A_CARD if is_for_a_card else _PLACEHOLDER).findall(each)) for each in (source, form))
    allowed = wanted | {"%%"} | ({_COUNT} if english.pluralizable else set())
    own = listed(sorted(wanted - {"%%"}))
    for stray in sorted(found - allowed):
        fix = f"use {own}, as the English does" if own else "take it out"
        advice = "." if is_for_a_card else "; a per cent sign is written %%."
        yield f"{shortened(stray)} cannot be filled in here.", fix + advice
    for missing in sorted(wanted - found - {"%%", _COUNT}) if found <= allowed else ():
        yield f"This leaves out {missing}.", "put it in, just as the English has it."
    if markup := _OTHER_MARKUP.search(_TAG.sub("", form)):
        yield f"{markup[0]!r} cannot be printed.", "use no markup but <b> for bold and <i> for italic."
    if not _is_closed(form) or (is_for_a_card and form.count("**") % 2):
        yield "Bold or italic type is not closed as it was opened.", "compare it with the English."
    if len(form) > (most := 3 * len(source) + 40):
        yield f"This has {len(form)} characters, and its place has room for {most} at most.", "shorten it."


def _is_closed(text: str) -> bool:
    still_open: list[str] = []
    for tag in _TAG.findall(text):
        if "/" not in tag:
            still_open.append(tag)
        elif not still_open or still_open.pop() != tag.replace("/", ""):
            return False
    return not still_open


@cache
def _every_phrase() -> list[Message]:
    with EMPTY_CATALOGUE.open("rb") as file:
        return [each for each in read_po(file) if each.id]


def _forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [text] if isinstance(text, str) else list(text or ())


def _place_of(found: bytes, data: bytes, file: str) -> Place:
    return Place(file, data.count(b"\n", 0, max(data.find(found), 0)) + 1)
