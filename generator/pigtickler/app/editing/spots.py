"""A value in a user's file as a form sees it: written out in full, wherever and however briefly the file gives it."""

import os
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import cache, cached_property
from pathlib import Path
from typing import Any, NoReturn

from pigtickler.app.editing.built_ins import scenario_rules, theme_colours
from pigtickler.app.editing.drafts import Drafts
from pigtickler.core import limits
from pigtickler.core.codes import Code
from pigtickler.core.file_kinds import FileKind, is_yaml
from pigtickler.core.problems import Place, ProblemError, refusal
from pigtickler.file_io.nodes import keyword
from pigtickler.file_io.yaml_edits import Data, Route, Step, YamlText
from pigtickler.file_keys.document import file_shape_of
from pigtickler.file_keys.part_keys import PartShape
from pigtickler.file_keys.shapes import Schema
from pigtickler.game.teams import REGULATION_FOUR

_BASED_ON = ("scenario", "scenarios", "theme")  # where plain text names a built-in
_USUAL = {"scenario": "regulation", "scenarios": ["regulation"], "theme": "classic"}
_KEY_BY_KEY = ("field", "tables", "colours")  # laid over the base's; any other key takes the place of the base's
_SQUAD = ("starters", "substitutes")
_SENTENCES = ("special_rules", "skip_dates")  # in which a comma does not make a list
_ALSO = {"emblem": "logo"}
_YES = ("true", "yes", "on")


class Spot:
    """`address` leads to it from the file on the screen; `route` from the top of the file that it is written in."""

    def __init__(
        self,
        drafts: Drafts,
        file: Path,
        schema: Schema,
        address: Route = (),
        route: Route = (),
        parent: "Spot | None" = None,
        written: Data = None,
        inherited: Data = None,
    ) -> None:
        self.drafts, self.file, self.address, self.route, self.parent = drafts, file, address, route, parent
        self.schema = _part_schema() if "$ref" in schema else schema
        self.help: str = schema.get("description", "")
        self.written = drafts.text_of(file).data if parent is None else written
        self.inherited = inherited
        self.key = next((step for step in reversed(address) if isinstance(step, str)), "")

    @classmethod
    def top(cls, drafts: Drafts, file: Path) -> "Spot":
        return cls(drafts, file, _file_schema(kind_of(drafts.text_of(file).data, file)))

    # Reading

    @property
    def value(self) -> Data:
        is_own = self.written not in (None, "") or self.key in _KEY_BY_KEY
        return self.written if is_own else self.inherited

    @property
    def text(self) -> str:
        return self.value if isinstance(self.value, str) else ""

    @property
    def is_on(self) -> bool:
        return keyword(self.text) in _YES

    def says(self, word: object) -> bool:
        """Whether it is this word, or a list with this word in it."""
        return any(isinstance(each, str) and keyword(each) == keyword(str(word)) for each in self.as_list())

    @property
    def choices(self) -> list[str]:
        return [str(each) for each in self.schema_for("enum") or _form(self.schema_for("items") or {}, "enum") or ()]

    def schema_for(self, sort: str) -> Any:
        """What the schema has for this sort, such as `items`, in any of the ways that the value may be written."""
        return _form(self.schema, sort)

    @cached_property
    def opened(self) -> "Spot":
        """The top of the file that it names, if it names one that can be read."""
        if self._is_a_link:
            with suppress(ProblemError):
                return Spot(self.drafts, self.named_file, self.schema, self.address)
        return self

    @property
    def _is_a_link(self) -> bool:
        return bool(self.parent and self.schema_for("properties") and is_yaml(self.text))

    @property
    def named_file(self) -> Path:
        return self.file.parent / self.text.strip().replace("\\", "/")

    def as_mapping(self) -> dict[str, Data]:
        value = self.opened.value
        if isinstance(value, dict):
            return value
        return {self._short_form: value} if self._short_form and value and isinstance(value, str) else {}

    def as_list(self) -> list[Data]:
        value = self.value
        if not isinstance(value, str):
            return value if isinstance(value, list) else [value] if value else []
        if self.key in (*_SQUAD, "lancers") and value.strip().isdecimal() and len(value) < 5:
            return [{} for _ in range(min(int(value), limits.LANCERS))]
        return [value] if self.key in _SENTENCES else [part.strip() for part in value.split(",") if part.strip()]

    @property
    def items(self) -> list["Spot"]:
        schema = self.schema_for("items") or {}
        return [self._child(index, index, schema, item, None) for index, item in enumerate(self.as_list())]

    @property
    def names(self) -> list[str]:
        """The keys that it has, or takes over."""
        own = self.as_mapping()
        return [*own, *(name for name in self._base if self._spelling(name) not in own)]

    def __getitem__(self, step: Step) -> "Spot":
        if isinstance(step, int):
            return self.items[step]
        spot = self.opened
        schema = _property(spot.schema, step) or spot.schema_for("additionalProperties")
        if not schema:
            raise KeyError(step)
        spelling = spot._spelling(step)
        return spot._child(step, spelling, schema, spot.as_mapping().get(spelling), spot._inherited(step))

    def at(self, address: Sequence[Step]) -> "Spot":
        return self[address[0]].at(address[1:]) if address else self

    def path_to(self, file: Path) -> str:
        """As it has to be written here."""
        return Path(os.path.relpath(file, self.file.parent)).as_posix()

    def bases(self) -> list["Spot"]:
        """The theme files that it is based on, the nearest first."""
        found: list[Spot] = []
        spot = self.opened
        with suppress(ProblemError):
            while is_yaml(spot._based_on) and len(found) < limits.NESTING:
                found.append(spot := Spot(self.drafts, spot.file.parent / spot._based_on, self.schema))
        return found

    def built_in_base(self) -> str:
        return [self.opened, *self.bases()][-1]._based_on

    def moved_to(self, other: "Spot") -> Data:
        """Its value as it has to be written there, where the files that it names have other paths."""

        def moved(value: Data) -> Data:
            if isinstance(value, str):
                file = self.file.parent / value
                return other.path_to(file) if "." in value and os.path.isfile(file) else value  # noqa: PTH113
            return [*map(moved, value)] if isinstance(value, list) else {key: moved(value[key]) for key in value}

        return moved(self.value or "")

    def refuse(self, message: str, fix: str) -> NoReturn:
        raise refusal(Code.BAD_VALUE, Place(str(self.file)), message, fix)

    # Changing. A spot is out of date once any has been changed.

    def again(self) -> "Spot":
        """The same spot, after a change."""
        if self.parent:
            return self.parent.again()[self.address[-1]]
        return Spot(self.drafts, self.file, self.schema, self.address)

    def set_each(self, values: Mapping[str, Data]) -> None:
        for name, value in values.items():
            self.again()[name].set(value)

    def append(self, value: Data) -> None:
        self.insert(len(self.as_list()), value)

    def set(self, value: Data) -> None:
        if isinstance(value, dict) and list(value) == [self._short_form] and _is_a_name(value[self._short_form]):
            value = value[self._short_form]
        parent = self._holder()
        is_in_a_list = isinstance(self.route[-1], int)
        is_off = value == [] or (value == "false" and self.schema_for("type") == "boolean")
        says_nothing = value in ("", {}) or (is_off and not self.inherited) or value == self.inherited
        if says_nothing and not is_in_a_list and self.key not in _SQUAD:
            self.remove()
        elif self.key in _SQUAD and not is_in_a_list and parent._is_bare:
            parent._update({name: parent[name].value for name in _SQUAD} | {self.key: value})
        elif parent._is_spelt_out(list if is_in_a_list else dict) and parent.value:
            self._edit(lambda text: text.with_value(self.route, value))
        else:
            parent._rewrite(self.route[-1], value)

    def put(self, value: Data) -> None:
        """As `set`, but an empty value is kept, as a place for the user to fill in."""
        self._holder()._update({str(self.route[-1]): value})

    def remove(self) -> None:
        parent, step = self._holder(), self.route[-1]
        rest: Data = list(parent.as_list()) if isinstance(step, int) else dict(parent.as_mapping())
        if isinstance(step, int) or step in rest:
            del rest[step]
            if not (rest or parent.parent):  # a file with no key left could not be opened again
                self.put("")
            elif parent._is_spelt_out(type(rest)) and rest:
                self._edit(lambda text: text.without(self.route))
            else:
                parent.set(rest)

    def insert(self, index: int, value: Data) -> None:
        items = self.as_list()
        index = min(max(index, 0), len(items))
        if self._is_spelt_out(list) and items:
            self._edit(lambda text: text.with_item((*self.route, index), value))
        else:
            self.set([*items[:index], value, *items[index:]])

    def _holder(self) -> "Spot":
        """Raises the problems of a file that this should be in, since changing it here would cut the link."""
        assert self.parent
        if self.parent._is_a_link:
            self.drafts.text_of(self.parent.named_file)
        return self.parent

    def _update(self, values: dict[str, Data]) -> None:
        if not self._is_spelt_out(dict):
            self.set(self.as_mapping() | values)
            return
        for name, value in values.items():
            self.drafts.texts[self.file] = self.drafts.text_of(self.file).with_value(
                (*self.route, self._spelling(name)), value
            )

    def _rewrite(self, step: Step, value: Data) -> None:
        whole: Data = list(self.as_list()) if isinstance(step, int) else dict(self.as_mapping())
        whole[step] = value
        self.set(whole)

    def _edit(self, change: Callable[[YamlText], YamlText]) -> None:
        self.drafts.texts[self.file] = change(self.drafts.text_of(self.file))

    def _is_spelt_out(self, kind: type) -> bool:
        return self.drafts.text_of(self.file).spells_out(self.route, kind)

    # What it takes from elsewhere

    def _child(self, step: Step, spelling: Step, schema: Schema, written: Data, inherited: Data) -> "Spot":
        return Spot(
            self.drafts, self.file, schema, (*self.address, step), (*self.route, spelling), self, written, inherited
        )

    def _spelling(self, name: str) -> str:
        if name in self.as_mapping():
            return name
        meant = (keyword(name), _ALSO.get(name))
        return next((each for each in self.as_mapping() if keyword(each) in meant), name)

    @property
    def _based_on(self) -> str:
        return str(self.as_mapping().get(self._spelling("based_on"), ""))

    @property
    def _short_form(self) -> str | None:
        return "based_on" if self.key in _BASED_ON else self.schema_for("x-short-form")

    @property
    def _is_bare(self) -> bool:
        """A team that says nothing of its lancers."""
        lists = (self.as_mapping().get(self._spelling(name)) for name in (*_SQUAD, "roster"))
        return bool(_property(self.schema, "roster")) and all(each in (None, "") for each in lists)

    def _inherited(self, name: str) -> Data:
        if name in _SQUAD and self._is_bare:
            return str(REGULATION_FOUR)
        return self._base.get(name, _USUAL.get(name))

    @cached_property
    def _base(self) -> dict[str, Data]:
        if self.key in _KEY_BY_KEY:
            return self.inherited if isinstance(self.inherited, dict) else {}
        if not _property(self.schema, "based_on"):
            return {}
        if not _property(self.schema, "colours"):
            return scenario_rules(self._based_on)
        colours = theme_colours(self.built_in_base())
        for base in reversed(self.bases()):
            own = base.as_mapping().get(base._spelling("colours"))
            colours |= own if isinstance(own, dict) else {}
        return {"colours": colours}


def kind_of(data: dict[str, Data], file: Path) -> FileKind:
    kind = next((keyword(str(value)) for key, value in data.items() if keyword(key) == "kind"), "")
    if kind not in set(FileKind):
        raise refusal(Code.MISSING_KEY, Place(str(file)), "This file does not say what kind it is.", "start a new one.")
    return FileKind(kind)


@cache
def _file_schema(kind: FileKind) -> Schema:
    return file_shape_of(kind).value_type().schema


@cache
def _part_schema() -> Schema:
    return PartShape.value_type().schema


def _form(schema: Schema, sort: str) -> Any:
    return schema.get(sort) or next(filter(None, (_form(each, sort) for each in schema.get("anyOf", ()))), None)


def _property(schema: Schema, name: str) -> Schema | None:
    own: Schema | None = schema.get("properties", {}).get(name)
    return own or next(filter(None, (_property(each, name) for each in schema.get("anyOf", ()))), None)


def _is_a_name(value: Data) -> bool:
    """And so cannot be taken for a file's."""
    return isinstance(value, str) and bool(value.strip()) and "." not in value
