"""Declares the keys of a file once, for reading it and for its JSON Schema.

A mistake costs only the key it is in: the rest is still read, so that the rule checks can run in the same pass.
"""

from collections.abc import Callable, Mapping
from typing import Any, ClassVar, Generic, Self, TypeVar

from pigtickler.basics import limits
from pigtickler.basics.problems import Place, ProblemError, Source
from pigtickler.basics.words import listed, nearest
from pigtickler.files.nodes import Items, Node, Pairs, Scalar, is_empty, keyword
from pigtickler.files.reading import Reading

T = TypeVar("T")
U = TypeVar("U")
Schema = dict[str, Any]


class Kind(Generic[T]):
    """A sort of value: how to read one, and how to describe it to an editor."""

    def __init__(self, read: Callable[[Node, Reading], T], schema: Schema) -> None:
        self.read = read
        self.schema = schema

    def then(self, convert: Callable[[T], U]) -> "Kind[U]":
        return Kind(lambda node, reading: convert(self.read(node, reading)), self.schema)


class Key(Generic[T]):
    """One key of a shape. On a shape that has been read it gives the value, or None if left out or mistaken."""

    def __init__(self, kind: Kind[T], description: str, required: bool = False) -> None:
        self.kind = kind
        self.description = description
        self.required = required

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    def __get__(self, shape: "Shape", owner: type) -> T | None:
        value: T | None = shape.values.get(self.name)
        return value


class Shape:
    """A mapping with known keys. Subclasses list them, and turn what was read into values."""

    noun: ClassVar[str]
    short_form: ClassVar[str | None] = None  # the key that plain text stands for
    keys: ClassVar[dict[str, Key[Any]]] = {}

    def __init_subclass__(cls) -> None:
        declared = (item for parent in reversed(cls.__mro__) for item in vars(parent).items())
        cls.keys = {name: key for name, key in declared if isinstance(key, Key)}

    def __init__(self, place: Place) -> None:
        self.values: dict[str, Any] = {}
        self.places: dict[str, Place] = {}
        self.unreadable: set[str] = set()
        self.source = Source(place, self.places)

    @classmethod
    def read(cls, node: Node, reading: Reading) -> Self:
        if isinstance(node, Scalar) and cls.short_form:
            node = Pairs([(Scalar(cls.short_form, node.place), node)], node.place)
        if not isinstance(node, Pairs):
            raise mistake(node, f"the keys of {cls.noun}", f"write key: value, using {listed(cls.keys, 'or')}.")
        shape = cls(node.place)
        known = {keyword(name): name for name in cls.keys}
        for written, value in node.pairs:
            if name := known.get(keyword(written.text)):
                shape._take(name, written.place, value, reading)
            else:
                shape._reject(written, value, reading)
        for name, key in cls.keys.items():
            if key.required and not shape.has(name):
                shape.missing(name, reading)
        return shape

    @classmethod
    def as_kind(cls) -> Kind[Self]:
        properties = {name: {"description": key.description, **key.kind.schema} for name, key in cls.keys.items()}
        schema: Schema = {"type": "object", "properties": properties, "additionalProperties": False}
        if required := [name for name, key in cls.keys.items() if key.required]:
            schema["required"] = required
        if cls.short_form:
            schema = {"anyOf": [cls.keys[cls.short_form].kind.schema, schema]}
        return Kind(cls.read, schema)

    def has(self, name: str) -> bool:
        """Whether the user gave this key a value, good or bad."""
        return name in self.values or name in self.unreadable

    def given(self, *names: str) -> dict[str, Any]:
        return {name: self.values[name] for name in names if name in self.values}

    def missing(self, name: str, reading: Reading) -> None:
        self.unreadable.add(name)
        message = f"{self.noun.capitalize()} needs {name}, which is missing or empty."
        meaning = self.keys[name].description
        reading.report.error("missing-key", self.source.place, message, f"add it: {meaning[0].lower()}{meaning[1:]}")

    def refuse(self, name: str, reading: Reading, message: str, fix: str) -> None:
        """Report a value that reads well but does not go with the others."""
        reading.report.error("bad-value", self.source.at(name), message, fix)
        self.values.pop(name, None)
        self.unreadable.add(name)

    def over(self, base: Self | None) -> Self:
        """This shape's keys, and the base's for those it leaves out."""
        if base is None:
            return self
        merged = type(self)(self.source.place)
        for layer in (base, self):
            merged.values.update(layer.values)
            merged.places.update(layer.places)
            merged.unreadable.update(layer.unreadable)
        return merged

    def _take(self, name: str, place: Place, value: Node, reading: Reading) -> None:
        if is_empty(value):
            return
        if first := self.places.get(name):
            message = f"{name} is given twice: also on line {first.line}."
            reading.report.error("duplicate-key", place, message, "keep one of them.")
            return
        self.places[name] = place
        self.unreadable.add(name)
        with reading.report.catching():
            self.values[name] = self.keys[name].kind.read(value, reading)
            self.unreadable.discard(name)

    def _reject(self, written: Scalar, value: Node, reading: Reading) -> None:
        homes = [name for name, key in self.keys.items() if keyword(written.text) in _keys_within(key.kind.schema)]
        if ":" in written.text:
            fix = "put a space after the colon."
        elif is_empty(value):
            fix = 'inside { }, put text that has a comma in "quotes"; otherwise remove it.'
        elif homes:
            fix = f"it belongs under {listed(homes, 'or')}, indented."
        elif meant := nearest(shortened(written.text), self.keys):
            self.unreadable.add(meant)
            fix = f"did you mean {meant}?"
        else:
            fix = f"use {listed(self.keys, 'or')}."
        reading.report.error("unknown-key", written.place, f"{shown(written)} is not a key of {self.noun}.", fix)


def _keys_within(schema: Schema) -> set[str]:
    """The keys of the mapping, or of the mappings in the list, that a schema describes."""
    forms = [*schema.get("anyOf", []), *filter(None, [schema.get("items")])]
    return set(map(keyword, schema.get("properties", ()))).union(*map(_keys_within, forms))


def mistake(node: Node, expected: str, fix: str) -> ProblemError:
    return ProblemError("bad-value", node.place, f"Expected {expected} here, but found {shown(node)}.", fix)


def shortened(text: str) -> str:
    return text if len(text) <= 60 else text[:57] + "..."


def shown(node: Node) -> str:
    if isinstance(node, Scalar):
        return f'"{shortened(node.text)}"'
    return "a list" if isinstance(node, Items) else "key: value pairs"


def each_of(kind: Kind[T], most: tuple[int, str] | None = None) -> Kind[list[T | None]]:
    """A list in which a mistaken item is reported and leaves None, so that the others still count."""

    def read(node: Node, reading: Reading) -> list[T | None]:
        if not isinstance(node, Items):
            raise mistake(node, "a list", "write [one, two], or put each on its own line after a dash and a space.")
        items = [item for item in node.items if not is_empty(item)]
        if most:
            limits.enforce(len(items), *most, node.place)
        return [attempt(kind, item, reading) for item in items]

    return Kind(read, {"type": "array", "items": kind.schema})


def list_of(kind: Kind[T], most: tuple[int, str] | None = None) -> Kind[tuple[T, ...]]:
    """A list without its mistaken items. One item on its own needs no brackets."""
    each = each_of(kind, most)

    def read(node: Node, reading: Reading) -> tuple[T, ...]:
        items = each.read(node if isinstance(node, Items) else Items([node], node.place), reading)
        return tuple(item for item in items if item is not None)

    return Kind(read, {"anyOf": [each.schema, kind.schema]})


def mapping_of(kind: Kind[T], example: str, same: Callable[[str], str]) -> Kind[Mapping[Scalar, T]]:
    """A mapping whose keys are the user's own. Two are one key when `same` makes them equal."""

    def read(node: Node, reading: Reading) -> dict[Scalar, T]:
        if not isinstance(node, Pairs):
            raise mistake(node, "name: value pairs", f"write it like {example}.")
        seen: set[str] = set()
        entries = {}
        for name, value in node.pairs:
            if same(name.text) in seen:
                reading.report.error("duplicate-key", name.place, f"{shown(name)} is given twice.", "keep one of them.")
            elif not is_empty(value) and (entry := attempt(kind, value, reading)) is not None:
                entries[name] = entry
            seen.add(same(name.text))
        return entries

    return Kind(read, {"type": "object", "additionalProperties": kind.schema})


def text_or(plain: Kind[T], structured: Kind[U]) -> Kind[T | U]:
    """A value that is written either as plain text or as a list or mapping."""

    def read(node: Node, reading: Reading) -> T | U:
        return plain.read(node, reading) if isinstance(node, Scalar) else structured.read(node, reading)

    return Kind(read, {"anyOf": [plain.schema, structured.schema]})


def attempt(kind: Kind[T], node: Node, reading: Reading) -> T | None:
    with reading.report.catching():
        return kind.read(node, reading)
    return None
