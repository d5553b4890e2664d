"""Changes one value in a user's YAML by cutting and splicing its text, so that every other byte stays as it was.

A library that loads and dumps the whole file would also indent it afresh, and drop the comments beside what is removed.
"""

import copy
import re
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import reduce
from itertools import pairwise
from typing import Any, ClassVar

import yaml

from pigtickler.core.yaml_classes import TEXT_LOADER, PlainDumper
from pigtickler.storage.yaml_reader import with_real_spaces

Step = str | int
Route = tuple[Step, ...]  # from the top of a file to a value, by the keys as they are written
Data = Any  # text, or lists and dictionaries of it

_LINE_END = re.compile("\r\n|[\n\r\x85\u2028\u2029]")
_MOST_SPLICES = 12  # each reads the file again
_COMMENT = re.compile(r"#[^\r\n]*")


class UneditableError(Exception):
    """The change cannot be made alone, as where another part of the file refers to the value."""


@dataclass
class _Node:
    start: int
    end: int
    data: Data
    is_flow: bool = False
    children: dict[Step, "_Node"] | None = None  # none for text, and for an alias
    keys: dict[Step, "_Node"] = field(default_factory=dict)

    def leaves(self) -> Iterator["_Node"]:
        if self.children is None:
            yield self
        for each in (*self.keys.values(), *(self.children or {}).values()):
            yield from each.leaves()


class YamlText:
    """The text of a file that `parse_yaml` has accepted. Each change gives a new one."""

    def __init__(self, text: str) -> None:
        self.text = text
        self._newline = "\r\n" if "\r\n" in text else "\n"
        self._lines = [0, *(found.end() for found in _LINE_END.finditer(text))]
        self._anchors: dict[str, Data] = {}
        self._events: Iterator[Any] = yaml.parse(with_real_spaces(text), TEXT_LOADER)
        roots = (self._read(event) for event in self._events if isinstance(event, yaml.NodeEvent))
        self._root = next((root for root in roots if root.data), _Node(0, 0, {}))
        self.data = self._root.data

    def spells_out(self, route: Route, kind: type) -> bool:
        """Whether a list or a dict stands there in so many words."""
        node = self._node(route)
        return bool(node and node.children is not None and isinstance(node.data, kind))

    def has_comment(self, route: Route) -> bool:
        """Whether there is a comment on the line where this value ends."""
        node = self._node(route)
        return bool(node and self.text[node.end : self._end_of_line(node.end)].lstrip().startswith("#"))

    @property
    def comments(self) -> list[str]:
        """Every one in the file."""
        root = self._node(())
        values = sorted((leaf.start, leaf.end) for _, leaf in _leaves_with_routes(root, ())) if root else []
        gaps = pairwise([(0, 0), *values, (len(self.text), 0)])
        return [words for (_, start), (end, _) in gaps for words in _COMMENT.findall(self.text, start, end)]

    def comments_within(self, route: Route) -> list[tuple[Route, str]]:
        """Those inside a value or at the end of its last line, each after the route to the part that it follows."""
        node = self._node(route)
        if node is None:
            return []
        leaves = sorted(_leaves_with_routes(node, ()), key=lambda each: each[1].start)
        found = []
        for (inner, leaf), following in zip(leaves, [*(each.start for _, each in leaves[1:]), None], strict=True):
            end = self._end_of_line(node.end) if following is None else following
            is_alone = following is not None or not self.text[node.end : end].partition("#")[0].strip()
            end = end if is_alone else node.end
            found += [(inner, each) for each in _COMMENT.findall(self.text, leaf.end, end)]
        return found

    def without_comments_within(self, route: Route) -> "YamlText":
        text, node = self.text, self._node(route)
        for _, comment in self.comments_within(route) if node else ():
            assert node
            pattern = rf"(\r?\n)?[ \t]*{re.escape(comment)}(?=[\r\n]|$)"
            text = text[: node.start] + re.sub(pattern, "", text[node.start :], count=1)
        return result if (result := YamlText(text)).data == self.data else self

    def with_comments(self, route: Route, comments: Iterable[tuple[Route, str]]) -> "YamlText":
        """Each goes at the end of its part's line, or of the nearest part that is still there."""
        text = self
        for inner, comment in comments:
            nodes = (text._node((*route, *inner[:depth])) for depth in range(len(inner), -1, -1))
            if node := next(filter(None, nodes), None):
                end = text._end_of_line(node.end)
                result = YamlText(f"{text.text[:end]}  {comment}{text.text[end:]}")
                text = result if result.data == text.data else YamlText(comment + text._newline + text.text)
        return text

    def in_block_style(self, route: Route) -> "YamlText":
        """A list in brackets is given a line for each item, so that each can have its own comment."""
        node, parent = self._node(route), self._node(route[:-1])
        if not (node and parent and route and node.is_flow and node.children) or parent.is_flow:
            return self
        start = self._start_of(parent, route[-1])
        indent = self._newline + " " * (self._column(start) + 2)
        items = "".join(f"{indent}- {self.text[each.start : each.end]}" for each in node.children.values())
        rest = self._end_of_line(node.end)
        with suppress(yaml.YAMLError):
            result = YamlText(self.text[: node.start].rstrip() + self.text[node.end : rest] + items + self.text[rest:])
            return result if result.data == self.data and not _COMMENT.search(self.text, node.start, node.end) else self
        return self

    def with_value(self, route: Route, value: Data) -> "YamlText":
        """In a list or a mapping that is written out, only what differs is changed, so that it keeps its layout."""
        old = self._node(route)
        if old and old.children and value and type(value) is type(old.data) and len(old.children) == len(old.data):
            before, after = (dict(enumerate(each)) if isinstance(each, list) else each for each in (old.data, value))
            different = [step for step in after if before.get(step) != after[step]]
            gone = [step for step in reversed(before) if step not in after]
            if len(different) + len(gone) <= _MOST_SPLICES:
                text = self
                for step in different:
                    is_added = isinstance(step, int) and step not in before
                    text = (text.with_item if is_added else text.with_value)((*route, step), after[step])
                return reduce(lambda rest, step: rest.without((*route, step)), gone, text)

        def change(parent: Data) -> None:
            parent[route[-1]] = value

        return self._changed(route, change, lambda parent: self._replaced(parent, route[-1], value))

    def with_item(self, route: Route, value: Data) -> "YamlText":
        """The last step of the route is the place in the list that it is to take."""
        index = int(route[-1])
        return self._changed(
            route, lambda items: items.insert(index, value), lambda parent: self._added(parent, index, value)
        )

    def with_key(self, route: Route, name: str) -> "YamlText":
        """The last step of the route is spelt another way."""

        def change(parent: Data) -> None:
            parent[name] = parent.pop(route[-1])

        def splice(parent: _Node) -> str | None:
            key = parent.keys.get(route[-1])
            return self._spliced(key.start, key.end, inline_yaml(name)) if key else None

        return self._changed(route, change, splice)

    def without(self, route: Route) -> "YamlText":
        return self._changed(
            route, lambda parent: parent.pop(route[-1]), lambda parent: self._removed(parent, route[-1])
        )

    def _changed(
        self, route: Route, change: Callable[[Data], object], splice: Callable[[_Node], str | None]
    ) -> "YamlText":
        """A splice is kept only if it reads back as meant. Failing that, more and more around it is written afresh."""
        meant = copy.deepcopy(self.data)
        change(_at(meant, route[:-1]))
        for text in self._attempts(route[:-1], meant, splice):
            try:
                if text is not None and (result := YamlText(text)).data == meant:
                    return result
            except (yaml.YAMLError, KeyError, TypeError):
                continue
        raise UneditableError

    def _attempts(self, route: Route, meant: Data, splice: Callable[[_Node], str | None]) -> Iterator[str | None]:
        if parent := self._node(route):
            yield splice(parent)
        for depth in range(len(route), 0, -1):
            if holder := self._node(route[: depth - 1]):
                yield self._replaced(holder, route[depth - 1], _at(meant, route[:depth]))

    def _replaced(self, parent: _Node, step: Step, value: Data) -> str | None:
        old = (parent.children or {}).get(step)
        if old is None:
            return self._added(parent, step, value)
        if parent.is_flow and old.end > old.start:
            return self._spliced(old.start, old.end, inline_yaml(value), old)
        if isinstance(value, str) and old.children is None and old.end > old.start:
            return self._spliced(old.start, old.end, inline_yaml(value))
        start = self._start_of(parent, step)
        return self._spliced(start, old.end, self._entry(parent, step, value, start), parent)

    def _added(self, parent: _Node, step: Step, value: Data) -> str | None:
        if not parent.children:
            return None
        if step in parent.children:
            start = self._start_of(parent, step)
            return self._spliced(start, start, self._entry(parent, step, value, start) + self._between(parent, start))
        last = list(parent.children)[-1]
        start, end = self._start_of(parent, last), parent.children[last].end
        end = end if parent.is_flow else self._end_of_line(end)
        return self._spliced(end, end, self._between(parent, start) + self._entry(parent, step, value, start))

    def _removed(self, parent: _Node, step: Step) -> str | None:
        steps = list(parent.children or ())
        if step not in steps or len(steps) == 1 or not parent.children:
            return None
        index, start, end = steps.index(step), self._start_of(parent, step), parent.children[step].end
        line_start = start - self._column(start)
        if not parent.is_flow and not self.text[line_start:start].strip():
            following = _LINE_END.search(self.text, end)
            return self._spliced(line_start, following.end() if following else len(self.text), "", parent)
        if index + 1 < len(steps):
            return self._spliced(start, self._start_of(parent, steps[index + 1]), "", parent)
        return self._spliced(parent.children[steps[index - 1]].end, end, "", parent)

    def _spliced(self, start: int, end: int, new: str, around: _Node | None = None) -> str:
        """Comments in what is cut out move to lines of their own, above it."""
        cut = list(self.text[start:end]) if around else []
        for leaf in around.leaves() if around else ():
            if start <= leaf.start and leaf.end <= end:
                cut[leaf.start - start : leaf.end - start] = " " * (leaf.end - leaf.start)
        comments = "".join(comment + self._newline for comment in _COMMENT.findall("".join(cut)))
        line_start = start - self._column(start)
        return self.text[:line_start] + comments + self.text[line_start:start] + new + self.text[end:]

    def _entry(self, parent: _Node, step: Step, value: Data, start: int) -> str:
        whole = {step: value} if isinstance(parent.data, dict) else [value]
        if parent.is_flow:
            return inline_yaml(whole)[1:-1]
        return (self._newline + " " * self._column(start)).join(yaml_text(whole).rstrip("\n").split("\n"))

    def _between(self, parent: _Node, start: int) -> str:
        return ", " if parent.is_flow else self._newline + " " * self._column(start)

    def _start_of(self, parent: _Node, step: Step) -> int:
        """Where a key begins, or an item with its dash."""
        start = parent.keys.get(step, (parent.children or {})[step]).start
        return start if parent.is_flow or parent.keys else self.text.rfind("-", 0, start)

    def _column(self, offset: int) -> int:
        return offset - self._lines[bisect_right(self._lines, offset) - 1]

    def _end_of_line(self, offset: int) -> int:
        found = _LINE_END.search(self.text, offset)
        return found.start() if found else len(self.text)

    def _node(self, route: Route) -> _Node | None:
        node: _Node | None = self._root
        for step in route:
            node = node and (node.children or {}).get(step)
        return node

    def _offset(self, mark: Any) -> int:
        return self._lines[mark.line] + int(mark.column) if mark.line < len(self._lines) else len(self.text)

    def _read(self, event: Any) -> _Node:
        start, end = self._offset(event.start_mark), self._offset(event.end_mark)
        if isinstance(event, yaml.AliasEvent):
            return _Node(start, end, self._anchors[str(event.anchor)])
        if isinstance(event, yaml.ScalarEvent):
            node = _Node(start, start + len(self.text[start:end].rstrip()), event.value)
        else:
            node = self._collection(start, isinstance(event, yaml.MappingStartEvent), bool(event.flow_style))
        if event.anchor:
            self._anchors[event.anchor] = node.data
        return node

    def _collection(self, start: int, is_mapping: bool, is_flow: bool) -> _Node:
        parts = []
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            parts.append(self._read(event))
        end = self._offset(event.end_mark) if is_flow else parts[-1].end
        if not is_mapping:
            return _Node(start, end, [part.data for part in parts], is_flow, dict(enumerate(parts)))
        keys: dict[Step, _Node] = {}
        children: dict[Step, _Node] = {}
        for key, value in zip(parts[::2], parts[1::2], strict=True):
            keys.setdefault(key.data, key)
            children.setdefault(key.data, value)
        data = {key: value.data for key, value in children.items()}
        merged = data.pop("<<", [])
        for base in merged if isinstance(merged, list) else [merged]:
            data = dict(base or {}) | data
        return _Node(start, end, data, is_flow, children, keys)


def _leaves_with_routes(node: _Node, route: Route) -> Iterator[tuple[Route, _Node]]:
    if not node.children:
        yield route, node
    for step, child in (node.children or {}).items():
        yield from [((*route, step), node.keys[step])] if step in node.keys else ()
        yield from _leaves_with_routes(child, (*route, step))


class _Writer(PlainDumper):
    """We read every value as text, so none needs quotes to keep it from being taken for a number."""

    yaml_implicit_resolvers: ClassVar[dict[Any, Any]] = {}  # type: ignore[misc]

    def represent_str(self, data: str) -> yaml.ScalarNode:
        is_awkward = not data or _LINE_END.search(data) or "\xa0" in data or data == "<<"
        return self.represent_scalar("tag:yaml.org,2002:str", data, '"' if is_awkward else None)


_Writer.add_representer(str, _Writer.represent_str)


def yaml_text(data: Data) -> str:
    """Writes one entry to a line, with the innermost lists and mappings in brackets."""
    return _dumped(data, False if isinstance(data, list) and all(isinstance(each, str) for each in data) else None)


def block_yaml(data: Data) -> str:
    """Writes every value on a line of its own."""
    return _dumped(data, False)


def given(**keys: object) -> dict[str, object]:
    """The values that are not empty. A zero is a value."""
    return {name: value for name, value in keys.items() if value not in (None, "", [], {})}


def as_text(value: object) -> Data:
    """Numbers and switches as a file would have them."""
    if isinstance(value, dict):
        return {str(key): as_text(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [as_text(each) for each in value]
    if isinstance(value, float):
        return f"{value:g}"
    return str(value).lower() if isinstance(value, bool) else str(value)


def inline_yaml(data: Data) -> str:
    return _dumped([data], True).rstrip("\n")[1:-1]


def _dumped(data: Data, flow: bool | None) -> str:
    text = yaml.dump(data, Dumper=_Writer, default_flow_style=flow, sort_keys=False, allow_unicode=True, width=2**30)
    return text.replace("\xa0", "\\_")  # or it might be read as a plain space


def _at(data: Data, route: Route) -> Data:
    for step in route:
        data = data[step]
    return data
