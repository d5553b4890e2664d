"""Whatever a user has typed or uploaded is never dropped without a question that names it."""

import os
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from pigtickler.app.yaml_files.drafts import Drafts
from pigtickler.app.yaml_files.settings import Setting
from pigtickler.core.words import capitalised, shortened
from pigtickler.formats.shapes import NONE
from pigtickler.storage.loader import is_spreadsheet
from pigtickler.storage.nodes import keyword
from pigtickler.storage.yaml_edits import Data, YamlText

_MOST_LINES, _MOST_ON_A_LINE = 12, 24
_SPEAK_FOR_THEMSELVES = ("title", "text", "result")


class Work(NamedTuple):
    """One value. A word or a picture is the same wherever it moves to, but a number only under its own key."""

    text: str
    key: str
    within: str = ""  # the key of the nearest list that it is in

    @property
    def identity(self) -> tuple[str, str]:
        return self.text, "" if any(character.isalpha() for character in self.text) else self.key


class TypedWork:
    """Our own words, such as a deal's or a new row's, are not the user's until he changes them."""

    def __init__(self) -> None:
        self._ours: dict[Path, set[tuple[str, str]]] = defaultdict(set)

    def ask_before_dropping(self, screen: Path, drafts: Drafts, adds_ours: bool) -> None:
        files = drafts.changed()
        before = list(_work_in(Drafts(drafts.folder), [path for path in files if path in drafts.as_read]))
        after = list(_work_in(Drafts(drafts.folder, unsaved=files), files))
        if lost := [each for each in _without(before, after) if each.identity not in self._ours[screen]]:
            drafts.ask("This would drop some of your work", in_lines(lost), drop="Drop it")
        if adds_ours:
            self._ours[screen].update(each.identity for each in _without(after, before))


def differences(mine: YamlText, theirs: YamlText) -> list[str]:
    """What differs between two versions of a file, in words."""
    own, other = (
        [*_values_in(each.data), *(Work(words.lstrip("# "), "comments") for words in each.comments)]
        for each in (mine, theirs)
    )
    sides = {"Only in the changed file": _without(other, own), "Only on this screen": _without(own, other)}
    lines = [f"{where}. {line}" for where, values in sides.items() for line in in_lines(values)]
    return lines or ["Only its layout or the order of its lists has changed."]


def in_lines(values: Iterable[Work]) -> list[str]:
    by_key = defaultdict(list)
    for each in values:
        heading = each.within or each.key
        is_plain = each.key in (heading, *_SPEAK_FOR_THEMSELVES)
        text = each.text if is_plain else f"{each.key.replace('_', ' ')} {each.text}"
        by_key[capitalised(heading.replace("_", " "))].append(shortened(text.removesuffix(".")))
    lines = [f"{key}: {', '.join(_first(texts, _MOST_ON_A_LINE))}" for key, texts in by_key.items()]
    return _first(lines, _MOST_LINES)


def _first(items: Sequence[str], most: int) -> list[str]:
    return [*items[:most], *([f"and {len(items) - most} more"] if items[most:] else [])]


def _without(values: Sequence[Work], others: Sequence[Work]) -> list[Work]:
    spare, left = Counter(each.identity for each in others), []
    for each in values:
        spare[each.identity] -= 1
        left += [each] if spare[each.identity] < 0 else []
    return left


def _work_in(drafts: Drafts, files: Iterable[Path]) -> Iterator[Work]:
    for file in files:
        yield from _work_within(Setting.top(drafts, file), "")


def _work_within(setting: Setting, label: str) -> Iterable[Work]:
    """A choice from a list is not work, nor is the name of a file that is still there to be chosen again."""
    written, is_a_list = setting.written, bool(setting.in_full.item)
    if isinstance(written, dict):
        return (work for name in written for work in _work_under(setting, name, label))
    if isinstance(written, list) and not is_a_list:
        return _values_in(written, label)
    if not written or (isinstance(written, str) and _names_a_document(setting)):
        return ()
    if is_a_list:
        found = (work for item in setting.items for work in _work_within(item, label))
        return (work._replace(within=work.within or label) for work in found)
    if _is_a_choice(setting):
        return ()
    return [Work(PurePosixPath(written).name if _is_a_file(setting) else written, label)]


def _work_under(mapping: Setting, name: str, label: str) -> Iterable[Work]:
    is_named_by_him = bool(mapping.in_full.entry)
    try:
        inner = mapping[name if is_named_by_him else mapping.meant(name)]
    except KeyError:
        return _values_in(mapping.written[name], name)
    if label and inner.key in ("name", mapping.in_full.short_form):
        return _work_within(inner, label)
    return _work_within(inner, f"{label} of {name}" if is_named_by_him else inner.key)


def _names_a_document(setting: Setting) -> bool:
    is_a_link = setting.is_a_broken_link or setting.opened is not setting
    return is_a_link or (is_spreadsheet(Path(setting.text)) and _is_a_file(setting))


def _is_a_file(setting: Setting) -> bool:
    return os.path.isfile(setting.named_file)  # noqa: PTH113 any text may be given


def _is_a_choice(setting: Setting) -> bool:
    is_a_switch, word = setting.schema_for("type") == "boolean", keyword(setting.written)
    words = (*setting.choices, *([NONE] if setting.declared.clears else ()))
    return is_a_switch or setting.key in ("kind", "version") or word in map(keyword, words)


def _values_in(data: Data, key: str = "") -> Iterator[Work]:
    if isinstance(data, dict):
        for name, value in data.items():
            yield from _values_in(value, key if name == "name" and key else name)
    elif isinstance(data, list):
        for each in data:
            yield from _values_in(each, key)
    elif data:
        yield Work(data, key)
