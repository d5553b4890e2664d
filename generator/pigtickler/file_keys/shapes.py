"""Declares the keys of a file once, for reading it and for its JSON Schema.

A mistake costs only the key it is in: the rest is still read, so that the rule checks can run in the same pass.
"""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any, ClassVar, Generic, Self, TypeVar

from pigtickler.core import limits
from pigtickler.core.codes import Code
from pigtickler.core.matching import nearest
from pigtickler.core.problems import Place, ProblemError, Source, refusal, warning
from pigtickler.core.words import listed, shortened
from pigtickler.file_io.loader import Loader
from pigtickler.file_io.nodes import Items, Node, Pairs, Scalar, is_empty, keyword

T = TypeVar("T")
U = TypeVar("U")
Schema = dict[str, Any]


class ValueType(Generic[T]):
    """A sort of value: how to read one, and how to describe it to an editor."""

    def __init__(self, read: Callable[[Node, Loader], T], schema: Schema) -> None:
        self.read = read
        self.schema = schema

    def then(self, convert: Callable[[T], U]) -> "ValueType[U]":
        return ValueType(lambda node, loader: convert(self.read(node, loader)), self.schema)


class Key(Generic[T]):
    """One key of a shape. On a shape that has been read it gives the value, or None if left out or mistaken."""

    def __init__(
        self, value_type: ValueType[T], description: str, required: bool = False, also: Sequence[str] = ()
    ) -> None:
        self.value_type = value_type
        self.description = description
        self.required = required
        self.also = also  # other names for it, which are understood but not suggested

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
    def read(cls, node: Node, loader: Loader) -> Self:
        if isinstance(node, Scalar) and cls.short_form:
            node = Pairs([(Scalar(cls.short_form, node.place), node)], node.place)
        if not isinstance(node, Pairs):
            raise mistake(node, f"the keys of {cls.noun}", f"write key: value, using {listed(cls.keys, 'or')}.")
        shape = cls(node.place)
        known = {keyword(word): name for name, key in cls.keys.items() for word in (name, *key.also)}
        for written, value in node.pairs:
            if name := known.get(keyword(written.text)):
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
        properties = {name: {"description": key.description, **key.value_type.schema} for name, key in cls.keys.items()}
        schema: Schema = {"type": "object", "properties": properties, "additionalProperties": False}
        if required := [name for name, key in cls.keys.items() if key.required]:
            schema["required"] = required
        if cls.short_form:
            schema["x-short-form"] = cls.short_form
            schema = {"anyOf": [cls.keys[cls.short_form].value_type.schema, schema]}
        return ValueType(cls.read, schema)

    def check(self, loader: Loader) -> None:
        """For a shape whose keys depend on each other. It is called once they have all been read."""

    def has(self, name: str) -> bool:
        """Whether the user gave this key a value, good or bad."""
        return name in self.values or name in self.unreadable

    def given(self, *names: str) -> dict[str, Any]:
        return {name: self.values[name] for name in names if name in self.values}

    def missing(self, name: str, loader: Loader) -> None:
        self.unreadable.add(name)
        message = f"{self.noun.capitalize()} needs {name}, which is missing or empty."
        description = self.keys[name].description
        loader.report.error(
            Code.MISSING_KEY, self.source.place, message, f"add it: {description[0].lower()}{description[1:]}"
        )

    def refuse(self, name: str, loader: Loader, message: str, fix: str) -> None:
        """Report a value that reads well but does not go with the others."""
        loader.report.error(Code.BAD_VALUE, self.source.at(name), message, fix)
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

    def _take(self, name: str, place: Place, value: Node, loader: Loader) -> None:
        if is_empty(value):
            return
        if first := self.places.get(name):
            message = f"{name} is given twice: also on line {first.line}."
            loader.report.error(Code.DUPLICATE_KEY, place, message, "keep one of them.")
            return
        self.places[name] = place
        self.unreadable.add(name)
        with loader.report.catching():
            self.values[name] = self.keys[name].value_type.read(value, loader)
            self.unreadable.discard(name)

    def _reject(self, written: Scalar, value: Node, loader: Loader) -> None:
        homes = [
            name for name, key in self.keys.items() if keyword(written.text) in _keys_within(key.value_type.schema)
        ]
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
            fix = f"did you mean {meant}?"
        else:
            fix = f"use {listed(self.keys, 'or')}."
        loader.report.error(Code.UNKNOWN_KEY, written.place, f"{shown(written)} is not a key of {self.noun}.", fix)


def _keys_within(schema: Schema) -> set[str]:
    """The keys of the mapping, or of the mappings in the list, that a schema describes."""
    forms = [*schema.get("anyOf", []), *filter(None, [schema.get("items")])]
    return set(map(keyword, schema.get("properties", ()))).union(*map(_keys_within, forms))


def mistake(node: Node, expected: str, fix: str) -> ProblemError:
    return refusal(Code.BAD_VALUE, node.place, f"Expected {expected} here, but found {shown(node)}.", fix)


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

    return ValueType(read, {"type": "array", "items": value_type.schema})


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

    return ValueType(read, {"anyOf": [each.schema, value_type.schema]})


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

    return ValueType(read, {"type": "object", "additionalProperties": value_type.schema})


def named(value_type: ValueType[T], example: str) -> ValueType[dict[str, T]]:
    """A mapping from the user's own names, by their keywords."""
    return mapping_of(value_type, example, keyword).then(
        lambda entries: {keyword(name.text): value for name, value in entries.items()}
    )


def text_or(plain: ValueType[T], structured: ValueType[U]) -> ValueType[T | U]:
    """A value that is written either as plain text or as a list or mapping."""

    def read(node: Node, loader: Loader) -> T | U:
        return plain.read(node, loader) if isinstance(node, Scalar) else structured.read(node, loader)

    return ValueType(read, {"anyOf": [plain.schema, structured.schema]})


def attempt(value_type: ValueType[T], node: Node, loader: Loader) -> T | None:
    with loader.report.catching():
        return value_type.read(node, loader)
    return None


def leniently(value_type: ValueType[T], node: Node, loader: Loader) -> T | None:
    """For a column that earlier releases passed over: a mistake in it is only a warning."""
    try:
        return value_type.read(node, loader)
    except ProblemError as error:
        loader.report.add(
            warning(each.code, each.place, f"{each.message} It is passed over.", each.fix) for each in error.problems
        )
    return None
