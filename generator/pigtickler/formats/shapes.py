"""Declares the keys of a file once, for reading it and for its JSON Schema.

A mistake costs only the key it is in: the rest is still read, so that the rule checks can run in the same pass.
"""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, NamedTuple, Self, TypeVar

from pigtickler.core import limits
from pigtickler.core.codes import Code
from pigtickler.core.matching import nearest
from pigtickler.core.problems import BUILT_IN, Place, ProblemError, Source, refusal
from pigtickler.core.words import listed, shortened
from pigtickler.storage.loader import Loader
from pigtickler.storage.nodes import Items, Node, Pairs, Scalar, is_empty, keyword

T = TypeVar("T")
U = TypeVar("U")
Schema = dict[str, Any]
NONE = "none"


class InFull(NamedTuple):
    """How a value is written out in full, for a form that shows one which was written briefly."""

    shapes: tuple[Callable[[], "type[Shape]"], ...] = ()  # called, since a shape may hold itself
    short_form: str | None = None  # the key that plain text stands for
    item: "ValueType[Any] | None" = None  # of a list
    items_in: Callable[[Scalar, Loader], list[Any]] | None = None  # the list that plain text stands for
    entry: "ValueType[Any] | None" = None  # of a mapping whose keys are the user's own


class ValueType(Generic[T]):
    """A sort of value: how to read one, how to describe it to an editor, and how to write it out in full."""

    def __init__(self, read: Callable[[Node, Loader], T], schema: Schema, in_full: InFull = InFull()) -> None:  # noqa: B008
        self.read, self.schema, self.in_full = read, schema, in_full

    def then(self, convert: Callable[[T], U]) -> "ValueType[U]":
        return self.read_by(lambda node, loader: convert(self.read(node, loader)))

    def read_by(self, read: Callable[[Node, Loader], U]) -> "ValueType[U]":
        return ValueType(read, self.schema, self.in_full)

    def accepts(self, text: str) -> bool:
        loader = Loader()
        return attempt(self, Scalar(text, BUILT_IN.place), loader) is not None and not loader.report.failed

    def in_full_with(self, **changes: Any) -> "ValueType[T]":
        return ValueType(self.read, self.schema, self.in_full._replace(**changes))


@dataclass
class Key(Generic[T]):
    """One key of a shape. On a shape that has been read it gives the value, or None if left out or mistaken."""

    value_type: ValueType[T]
    description: str
    required: bool = False
    also: Sequence[str] = ()  # other names for it, which are understood but not suggested
    usual: object = None  # as a file would have it, where a form has to show what leaving it out means
    merges: bool = False  # it is laid over its base's key by key, where any other takes the place of its base's
    clears: bool = False  # the word none takes away what its base gives

    @property
    def schema(self) -> Schema:
        own = self.value_type.schema
        return {"description": self.description, **({"anyOf": [own, {"const": NONE}]} if self.clears else own)}

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    def __get__(self, shape: "Shape", owner: type) -> T | None:
        value: T | None = shape.values.get(self.name)
        return value


class Shape:
    """A mapping with known keys. Subclasses list them, and turn what was read into values."""

    noun: ClassVar[str]
    short_form: ClassVar[str | None] = None  # the key that plain text stands for
    base_key: ClassVar[str | None] = None  # the key that names what gives the keys that it leaves out
    together: ClassVar[tuple[str, ...]] = ()  # keys that are implied only so long as none of them is given
    all_clear: ClassVar[bool] = False  # each key `clears`, unless none is one of its own values
    keys: ClassVar[dict[str, Key[Any]]] = {}
    _spellings: ClassVar[dict[str, str]]

    def __init_subclass__(cls) -> None:
        declared = (item for parent in reversed(cls.__mro__) for item in vars(parent).items())
        cls.keys = {name: key for name, key in declared if isinstance(key, Key)}
        for key in cls.keys.values() if cls.all_clear else ():
            key.clears = NONE not in key.value_type.schema.get("enum", ())
        cls._spellings = {keyword(word): name for name, key in cls.keys.items() for word in (name, *key.also)}

    def __init__(self, place: Place) -> None:
        self.values: dict[str, Any] = {}
        self.key_places: dict[str, Place] = {}
        self.unreadable: set[str] = set()
        self.source = Source(place, self.key_places)

    @classmethod
    def read(cls, node: Node, loader: Loader) -> Self:
        if isinstance(node, Scalar) and cls.short_form:
            node = Pairs([(Scalar(cls.short_form, node.place), node)], node.place)
        if not isinstance(node, Pairs):
            raise mistake(node, f"the keys of {cls.noun}", f"write key: value, using {listed(cls.keys, 'or')}.")
        shape = cls(node.place)
        for written, value in node.pairs:
            if name := cls.key_meant(written.text):
                shape._take(name, written.place, value, loader)
            else:
                shape._reject(written, value, loader)
        for name, key in cls.keys.items():
            if key.required and not shape.has(name):
                shape.missing(name, loader)
        shape.check(loader)
        return shape

    @classmethod
    def value_type(cls) -> ValueType[Self]:
        properties = {name: key.schema for name, key in cls.keys.items()}
        schema: Schema = {"type": "object", "properties": properties, "additionalProperties": False}
        if required := [name for name, key in cls.keys.items() if key.required]:
            schema["required"] = required
        if cls.short_form:
            schema = {"anyOf": [cls.keys[cls.short_form].value_type.schema, schema]}
        return ValueType(cls.read, schema, InFull((lambda: cls,), cls.short_form))

    @classmethod
    def key_meant(cls, written: str) -> str | None:
        return cls._spellings.get(keyword(written))

    @classmethod
    def implied(cls, own: Mapping[str, Any], bases: Sequence[Mapping[str, Any]]) -> dict[str, Any]:
        """Keys that it has without saying so, as a file would have them. `bases` are the files that it is based on."""
        return {}

    def check(self, loader: Loader) -> None:
        """Checks keys that depend on each other. It is called once they have all been read."""

    def has(self, name: str) -> bool:
        """Whether the user gave this key a value, good or bad."""
        return name in self.values or name in self.unreadable

    def is_cleared(self, name: str) -> bool:
        return name in self.values and self.values[name] is None

    def given(self, *names: str) -> dict[str, Any]:
        return {name: self.values[name] for name in names if self.values.get(name) is not None}

    def missing(self, name: str, loader: Loader) -> None:
        self.unreadable.add(name)
        message, about = (
            f"{self.noun.capitalize()} needs {name}, which is missing or empty.",
            self.keys[name].description,
        )
        lists = {"list": name} if self.keys[name].value_type.in_full.item else {}
        fix = f"add it: {about[0].lower()}{about[1:]}"
        loader.report.error(Code.MISSING_KEY, self.source.place, message, fix, noun=self.noun, key=name, **lists)

    def refuse(self, name: str, loader: Loader, message: str, fix: str) -> None:
        """Report a value that reads well but does not go with the others."""
        loader.report.error(Code.BAD_VALUE, self.source.at(name), message, fix, clashing=name)
        self.values.pop(name, None)
        self.unreadable.add(name)

    def over(self, base: Self | None) -> Self:
        """This shape's keys, and the base's for those it leaves out."""
        if base is None:
            return self
        merged = type(self)(self.source.place)
        for layer in (base, self):
            merged.values.update(layer.values)
            merged.key_places.update(layer.key_places)
            merged.unreadable.update(layer.unreadable)
        return merged

    def _take(self, name: str, place: Place, value: Node, loader: Loader) -> None:
        if is_empty(value):
            return
        if first := self.key_places.get(name):
            message = f"{name} is given twice: also on line {first.line}."
            loader.report.error(Code.DUPLICATE_KEY, place, message, "keep one of them.", key=name)
            return
        self.key_places[name] = place
        if self.keys[name].clears and isinstance(value, Scalar) and keyword(value.text) == NONE:
            self.values[name] = None
            return
        self.unreadable.add(name)
        with loader.report.catching():
            self.values[name] = self.keys[name].value_type.read(value, loader)
            self.unreadable.discard(name)

    def _reject(self, written: Scalar, value: Node, loader: Loader) -> None:
        homes = [name for name, key in self.keys.items() if _has_key(key.value_type.in_full, written.text)]
        facts: dict[str, object] = {"stray": written.text}
        if ":" in written.text:
            fix = "put a space after the colon."
        elif is_empty(value) and written.text.isdecimal():
            fix = "inside { }, write a decimal with a point, as 11.5."
        elif is_empty(value):
            fix = 'inside { }, put text that has a comma in "quotes"; otherwise remove it.'
        elif homes:
            fix = f"it belongs under {listed(homes, 'or')}, indented."
        elif meant := nearest(shortened(written.text), self.keys):
            self.unreadable.add(meant)
            fix, facts = f"did you mean {meant}?", facts | {"meant": meant}
        else:
            fix = f"use {listed(self.keys, 'or')}."
        loader.report.error(
            Code.UNKNOWN_KEY, written.place, f"{shown(written)} is not a key of {self.noun}.", fix, **facts
        )


def _has_key(in_full: InFull, written: str) -> bool:
    """Whether the mapping does, or the mappings in the list."""
    is_own = any(shape().key_meant(written) for shape in in_full.shapes)
    return is_own or bool(in_full.item and _has_key(in_full.item.in_full, written))


def either(read: Callable[[Node, Loader], T], *forms: ValueType[Any]) -> ValueType[T]:
    """A value that may be written in any of these ways."""
    shapes, *others = zip(*(form.in_full for form in forms), strict=True)
    in_full = InFull(sum(shapes, ()), *(next(filter(None, each), None) for each in others))
    return ValueType(read, {"anyOf": [form.schema for form in forms]}, in_full)


def mistake(node: Node, expected: str, fix: str, **facts: object) -> ProblemError:
    message = f"Expected {expected} here, but found {shown(node)}."
    return refusal(Code.BAD_VALUE, node.place, message, fix, expected=expected, found=shown(node), **facts)


def shown(node: Node) -> str:
    if isinstance(node, Scalar):
        return f'"{shortened(node.text)}"'
    return "a list" if isinstance(node, Items) else "key: value pairs"


def unbracketed(node: Node) -> Node:
    """`Ingram, Jessop` as the list that it means."""
    if not (isinstance(node, Scalar) and "," in node.text):
        return node
    *others, last = (Scalar(part.strip(), node.place) for part in node.text.split(","))
    return Items([*others, last._replace(cut_off=node.cut_off)], node.place)


def texts_in(node: Scalar, loader: Loader) -> list[str]:
    return [text for part in node.text.split(",") if (text := part.strip())]


def each_of(value_type: ValueType[T], most: tuple[int, str] | None = None) -> ValueType[list[T | None]]:
    """A list in which a mistaken item is reported and leaves None, so that the others still count."""

    def read(node: Node, loader: Loader) -> list[T | None]:
        node = unbracketed(node)
        if not isinstance(node, Items):
            raise mistake(node, "a list", "write [one, two], or put each on its own line after a dash and a space.")
        items = [item for item in node.items if not is_empty(item)]
        if most:
            limits.enforce(len(items), *most, node.place)
        return [attempt(value_type, item, loader) for item in items]

    return ValueType(read, {"type": "array", "items": value_type.schema}, InFull(item=value_type, items_in=texts_in))


def list_of(value_type: ValueType[T], most: tuple[int, str] | None = None) -> ValueType[tuple[T, ...]]:
    """A list without its mistaken items. One item on its own needs no brackets, and nor do several simple ones."""
    each = each_of(value_type, most)

    def read(node: Node, loader: Loader) -> tuple[T, ...]:
        if isinstance(node, Scalar) and "," in node.text:
            with suppress(ProblemError):  # a sentence or a date may have a comma of its own
                return (value_type.read(node, loader),)
        elif not isinstance(node, Items):
            node = Items([node], node.place)
        items = each.read(node, loader)
        return tuple(item for item in items if item is not None)

    def items_in(node: Scalar, loader: Loader) -> list[str]:
        is_one = "," in node.text and attempt(value_type, node, loader) is not None
        return [node.text] if is_one else texts_in(node, loader)

    return either(read, each, value_type).in_full_with(items_in=items_in)


def mapping_of(value_type: ValueType[T], example: str, same: Callable[[str], str]) -> ValueType[Mapping[Scalar, T]]:
    """A mapping whose keys are the user's own. Two are one key when `same` makes them equal."""

    def read(node: Node, loader: Loader) -> dict[Scalar, T]:
        if not isinstance(node, Pairs):
            raise mistake(node, "name: value pairs", f"write it like {example}.")
        seen: set[str] = set()
        entries = {}
        for name, value in node.pairs:
            if same(name.text) in seen:
                loader.report.error(
                    Code.DUPLICATE_KEY, name.place, f"{shown(name)} is given twice.", "keep one of them."
                )
            elif not is_empty(value) and (entry := attempt(value_type, value, loader)) is not None:
                entries[name] = entry
            seen.add(same(name.text))
        return entries

    return ValueType(read, {"type": "object", "additionalProperties": value_type.schema}, InFull(entry=value_type))


def named(value_type: ValueType[T], example: str) -> ValueType[dict[str, T]]:
    """A mapping from the user's own names, by their keywords."""
    return mapping_of(value_type, example, keyword).then(
        lambda entries: {keyword(name.text): value for name, value in entries.items()}
    )


def text_or(plain: ValueType[T], structured: ValueType[U]) -> ValueType[T | U]:
    """A value that is written either as plain text or as a list or mapping."""

    def read(node: Node, loader: Loader) -> T | U:
        return plain.read(node, loader) if isinstance(node, Scalar) else structured.read(node, loader)

    return either(read, plain, structured)


def attempt(value_type: ValueType[T], node: Node, loader: Loader) -> T | None:
    with loader.report.catching():
        return value_type.read(node, loader)
    return None
