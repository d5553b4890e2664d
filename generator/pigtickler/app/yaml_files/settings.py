"""A value in a user's file as a form sees it: written out in full, wherever and however briefly the file gives it."""

import os
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import cache, cached_property
from pathlib import Path
from typing import Any, NoReturn

from pigtickler.app.yaml_files.drafts import Drafts
from pigtickler.app.yaml_files.folder import Folder
from pigtickler.core import limits
from pigtickler.core.codes import Code
from pigtickler.core.file_kinds import FileKind, is_yaml
from pigtickler.core.problems import BUILT_IN, Place, ProblemError, refusal
from pigtickler.formats.club import CLUB_DEFAULTS
from pigtickler.formats.club_lookup import nearest_club
from pigtickler.formats.kinds import file_shape_of
from pigtickler.formats.shapes import NONE, Key, Schema, Shape, attempt, texts_in
from pigtickler.storage.loader import Loader
from pigtickler.storage.nodes import Scalar, keyword
from pigtickler.storage.yaml_edits import Data, Route, Step, YamlText


class Setting:
    """`address` leads to it from the file on the screen; `route` from the top of the file that it is written in."""

    def __init__(
        self,
        drafts: Drafts,
        file: Path,
        declared: Key[Any],
        address: Route = (),
        route: Route = (),
        parent: "Setting | None" = None,
        written: Data = None,
        inherited: Data = None,
    ) -> None:
        self.drafts, self.file, self.address, self.route, self.parent = drafts, file, address, route, parent
        self.declared, self.in_full = declared, declared.value_type.in_full
        self.written = drafts.text_of(file).data if parent is None else written
        self.inherited = inherited
        self.key = next((step for step in reversed(address) if isinstance(step, str)), "")

    @classmethod
    def top(cls, drafts: Drafts, file: Path) -> "Setting":
        return cls(drafts, file, _whole_file(drafts.kind_of(file)))

    @classmethod
    def of_file(cls, file: Path) -> "Setting":
        """Opens a file for a command, which is not kept within a folder."""
        return cls.top(Drafts(Folder(Path(file.resolve().anchor))), file)

    # Reading

    @property
    def value(self) -> Data:
        if self._is_cleared:
            return None
        is_own = self.written not in (None, "") or self.declared.merges
        return self.written if is_own else self.inherited

    @property
    def _is_cleared(self) -> bool:
        return self.declared.clears and isinstance(self.written, str) and keyword(self.written) == NONE

    @property
    def changes(self) -> list["Setting"]:
        """The settings within this one that stand in place of what its base gives."""
        own = [self[name] for name in self.names if name in self.known_keys]
        inner = [each for setting in own if setting.declared.merges for each in setting.changes]
        return inner + [
            each for each in own
            if each.inherited and each.written not in (None, "") and (each._is_cleared or not each.declared.merges)
        ]  # fmt: skip

    @property
    def text(self) -> str:
        return self.value if isinstance(self.value, str) else ""

    @property
    def is_on(self) -> bool:
        return bool(self.text and attempt(self.declared.value_type, Scalar(self.text, BUILT_IN.place), Loader()))

    def says(self, word: object) -> bool:
        """Whether it is this word, or a list with this word in it."""
        return any(isinstance(each, str) and keyword(each) == keyword(str(word)) for each in self.as_list())

    @property
    def choices(self) -> list[str]:
        return [str(each) for each in self.schema_for("enum") or _form(self.schema_for("items") or {}, "enum") or ()]

    def schema_for(self, sort: str) -> Any:
        """What the schema has for this sort, such as `items`, in any of the ways that the value may be written."""
        return _form(self.declared.value_type.schema, sort)

    @cached_property
    def opened(self) -> "Setting":
        """The top of the file that it names, if it names one that can be read."""
        if self._is_a_link:
            with suppress(ProblemError):
                return Setting(self.drafts, self.named_file, self.declared, self.address)
        return self

    @property
    def is_a_broken_link(self) -> bool:
        return self._is_a_link and self.opened is self

    @property
    def _is_a_link(self) -> bool:
        return bool(self.parent and self.in_full.shapes and is_yaml(self.text))

    @property
    def named_file(self) -> Path:
        return self.file.parent / self.text.strip().replace("\\", "/")

    def as_mapping(self) -> dict[str, Data]:
        value = self.opened.value
        if isinstance(value, dict):
            return value
        short_form = self.in_full.short_form
        return {short_form: value} if short_form and value and isinstance(value, str) else {}

    def as_list(self) -> list[Data]:
        value = self.value
        if isinstance(value, str) and value:
            return self._items_in(value)
        return value if isinstance(value, list) else [value] if value else []

    def _items_in(self, text: str) -> list[Data]:
        return (self.in_full.items_in or texts_in)(Scalar(text, Place(str(self.file))), self.drafts.folder.loader())

    @property
    def items(self) -> list["Setting"]:
        declared = Key(self.in_full.item or self.declared.value_type, "")
        return [self._child(index, index, declared, item, None) for index, item in enumerate(self.as_list())]

    @cached_property
    def known_keys(self) -> dict[str, Key[Any]]:
        return {name: key for shape in self._shapes for name, key in shape.keys.items()}

    @property
    def names(self) -> list[str]:
        """The keys that it takes over, and then its own, so that none moves when it is changed."""
        return list(dict.fromkeys([*map(self._spelling, self._implied), *self.as_mapping()]))

    def __getitem__(self, step: Step) -> "Setting":
        if isinstance(step, int):
            return self.items[step]
        holder, entry = self.opened, self.in_full.entry
        declared = Key(entry, "") if entry else self.known_keys[step]
        spelling, inherited = holder._spelling(step), holder._implied.get(step, declared.usual)
        return holder._child(step, spelling, declared, holder.as_mapping().get(spelling), inherited)

    def at(self, address: Sequence[Step]) -> "Setting":
        return self[address[0]].at(address[1:]) if address else self

    def path_to(self, file: Path) -> str:
        """A file's path, as it has to be written here."""
        return Path(os.path.relpath(file, self.file.parent)).as_posix()

    def path_of(self, name: str) -> str:
        """The path to write here for a file that has this name in the club's folder."""
        return self.path_to(self.drafts.folder.path(name))

    def bases(self) -> list["Setting"]:
        """The files that it is based on, the nearest first."""
        found: list[Setting] = []
        setting = self.opened
        with suppress(ProblemError):
            while is_yaml(setting._base) and len(found) < limits.NESTING:
                found.append(setting := Setting(self.drafts, setting.file.parent / setting._base, self.declared))
        return found

    def built_in_base(self) -> str:
        return [self.opened, *self.bases()][-1]._base

    def moved_to(self, other: "Setting") -> Data:
        """The value as it has to be written in `other`, where the files that it names have other paths."""

        def moved(value: Data) -> Data:
            if isinstance(value, str):
                file = self.file.parent / value
                return other.path_to(file) if "." in value and os.path.isfile(file) else value  # noqa: PTH113
            return [*map(moved, value)] if isinstance(value, list) else {key: moved(value[key]) for key in value}

        return moved(self.value or "")

    def refuse(self, message: str, fix: str) -> NoReturn:
        raise refusal(Code.BAD_VALUE, Place(str(self.file)), message, fix)

    # Changing. A setting is out of date once any has been changed.

    def again(self) -> "Setting":
        """The same setting, after a change."""
        if self.parent:
            return self.parent.again()[self.address[-1]]
        return Setting(self.drafts, self.file, self.declared, self.address)

    def set_each(self, values: Mapping[str, Data]) -> None:
        for name, value in values.items():
            self.again()[name].set(value)

    def append(self, value: Data) -> None:
        self.insert(len(self.as_list()), value)

    def set(self, value: Data) -> None:
        short_form = self.in_full.short_form
        if isinstance(value, dict) and list(value) == [short_form] and _is_a_name(value[short_form]):
            value = value[short_form]
        if isinstance(value, str) and value and self.in_full.item and ("," in value or self._is_spelt_out(list)):
            value = self._items_in(value)
        if value in ("", {}) and self.inherited and self.declared.clears:
            value = NONE
        parent = self._holder()
        together = [name for shape in parent._shapes for name in shape.together if self.address[-1] in shape.together]
        is_in_a_list = isinstance(self.route[-1], int)
        is_off = value == [] or (value == "false" and self.schema_for("type") == "boolean")
        says_nothing = value in ("", {}) or (is_off and not self.inherited) or value == self.inherited
        has_comment = self.drafts.text_of(self.file).has_comment(self.route)  # which needs its key
        if says_nothing and not (is_in_a_list or together or has_comment):
            self.remove()
        elif together and self.key in parent._implied:
            parent._update({name: parent[name].value for name in together} | {self.key: value})
        elif parent._is_spelt_out(list if is_in_a_list else dict) and parent.value:
            self._edit(lambda text: text.with_value(self.route, value))
        else:
            parent._rewrite(self.route[-1], value)

    def put(self, value: Data) -> None:
        """Sets a value, and keeps an empty one as a place for the user to fill in."""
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
            elif rest or not parent.declared.merges:
                parent.set(rest)
            else:
                parent.remove()
        elif step in parent._implied and self.declared.clears:
            self.set("")
        elif step in parent._implied and parent.declared.clears and self.in_full.shapes:
            parent.set("")

    def insert(self, index: int, value: Data) -> None:
        items = self.as_list()
        index = min(max(index, 0), len(items))
        if self._is_spelt_out(list) and items:
            self._edit(lambda text: text.with_item((*self.route, index), value))
        else:
            self.set([*items[:index], value, *items[index:]])

    def take_comments(self) -> list[tuple[Route, str]]:
        """Takes the comments out from beside it, for it to carry with it."""
        comments = self.drafts.text_of(self.file).comments_within(self.route)
        self._edit(lambda text: text.without_comments_within(self.route))
        return comments

    def add_comments(self, comments: Sequence[tuple[Route, str]]) -> None:
        if comments and self.parent:
            self.parent._edit(lambda text: text.in_block_style(self.route[:-1]))
            self._edit(lambda text: text.with_comments(self.route, comments))

    def _holder(self) -> "Setting":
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

    def _child(self, step: Step, spelling: Step, declared: Key[Any], written: Data, inherited: Data) -> "Setting":
        address, route = (*self.address, step), (*self.route, spelling)
        return Setting(self.drafts, self.file, declared, address, route, self, written, inherited)

    @property
    def _shapes(self) -> list[type[Shape]]:
        return [shape() for shape in self.in_full.shapes]

    def meant(self, written: str) -> str:
        """The proper name of a key, however it is spelt."""
        return next(filter(None, (shape.key_meant(written) for shape in self._shapes)), written)

    def _spelling(self, name: str) -> str:
        if name in self.as_mapping():
            return name
        return next((each for each in self.as_mapping() if keyword(self.meant(each)) == keyword(name)), name)

    @property
    def _keys(self) -> dict[str, Data]:
        """The keys that are written here, under their proper names."""
        return {self.meant(written): value for written, value in self.as_mapping().items()}

    @property
    def _base(self) -> str:
        return next((str(self._keys.get(shape.base_key, "")) for shape in self._shapes if shape.base_key), "")

    @cached_property
    def _implied(self) -> dict[str, Data]:
        if self.declared.merges:
            return self.inherited if isinstance(self.inherited, dict) and not self._is_cleared else {}
        own, bases = self._keys, [base._keys for base in self.bases()]
        implied = {name: value for shape in self._shapes for name, value in shape.implied(own, bases).items()}
        return implied | self._from_the_club if not self.address else implied

    @property
    def _from_the_club(self) -> dict[str, Data]:
        club = nearest_club(self.file.parent, self.drafts.folder.loader())
        with suppress(ProblemError):
            if club and club.path != self.file:
                top = Setting.top(self.drafts, club.path)
                return {name: top[name].moved_to(self) for name in CLUB_DEFAULTS if top[name].value}
        return {}


@cache
def _whole_file(kind: FileKind) -> Key[Any]:
    return Key(file_shape_of(kind).value_type(), "")


def _form(schema: Schema, sort: str) -> Any:
    return schema.get(sort) or next(filter(None, (_form(each, sort) for each in schema.get("anyOf", ()))), None)


def _is_a_name(value: Data) -> bool:
    """A name has no dot, and so cannot be taken for a file's."""
    return isinstance(value, str) and bool(value.strip()) and "." not in value
