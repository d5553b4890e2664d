"""YAML to nodes. Built from the parser's events, so that a limit stops the work the moment it is passed."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from pigtickler.core import limits
from pigtickler.core.codes import Code
from pigtickler.core.problems import Place, Problem, ProblemError, Report, refusal, warning
from pigtickler.core.words import shortened
from pigtickler.core.yaml_classes import TEXT_LOADER
from pigtickler.storage.loader import FileReference, Loader
from pigtickler.storage.nodes import Items, Node, Pairs, Scalar, is_empty, keyword
from pigtickler.storage.text import decoded, is_code_fence

_BARE_COLOUR = re.compile(r"colou?r\s*:\s*(#[0-9a-f]{3,8})\b", re.IGNORECASE)
# Text pasted from an email has no-break spaces where YAML needs real ones: anywhere but between two words.
_LAYOUT_SPACE = re.compile(r"(?<![^\s:,\-\[{\"'|>?])\xa0|\xa0(?![^\s#,\[\]{}\"'])")
_TIGHT_COMMENT = re.compile(r"[ \t]+(#[^\s#].*)")
_Keys = tuple[str | int, ...]
_QUOTE_IT = 'put text that has a colon, a comma or a symbol at its start in "double quotes".'


def read_yaml(file: FileReference, loader: Loader) -> Node:
    text = decoded(loader.read_bytes(file, limits.YAML_BYTES), file.path, loader.report).text
    return parse_yaml(text, file.path, loader.report)


def parse_yaml(text: str, path: Path, report: Report, most_values: int = limits.VALUES) -> Node:
    builder = _Builder(with_real_spaces(text), path, report, most_values)
    try:
        return builder.document()
    except yaml.MarkedYAMLError as error:
        raise builder.explain(error) from error
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, max(text.find(chr(error.character)), 0)) + 1
        message = f"There is an invisible control character here (U+{error.character:04X})."
        fix = "type the line again, and save the file as plain text in UTF-8."
        raise refusal(Code.SYNTAX, Place(str(path), line), message, fix) from error


def with_real_spaces(text: str) -> str:
    return _LAYOUT_SPACE.sub(" ", text)


def cut_by_comment(node: Scalar) -> Problem:
    whole = shortened(f"{node.text} {node.cut_off}".strip())
    message = f'"{shortened(node.cut_off)}" is left out: after a space, # starts a comment.'
    return warning(Code.CUT_BY_COMMENT, node.place, message, f'write "{whole}" in quotes, or put a space after the #.')


def _needs_quotes(colour: str) -> tuple[str, str]:
    return f"{colour} needs quotes: without them, # starts a comment.", f'write colour: "{colour}".'


class _Anchored(NamedTuple):
    node: Node
    values: int
    depth: int


class _Builder:
    def __init__(self, text: str, path: Path, report: Report, most_values: int) -> None:
        self.most_values = most_values
        self.lines = re.split("\r\n|[\n\r\x85\u2028\u2029]", text)
        self.file = str(path)
        self.report = report
        self.events: Iterator[Any] = yaml.parse(text, TEXT_LOADER)
        self.anchors: dict[str, _Anchored | None] = {}
        self.values = 0
        self.deepest = 0

    def document(self) -> Node:
        roots = (self._node(event, ()) for event in self.events if isinstance(event, yaml.NodeEvent))
        documents = (root for root in roots if not is_empty(root))
        first = next(documents, Pairs([], Place(self.file)))
        if second := next(documents, None):
            raise refusal(Code.SYNTAX, second.place, "A second document starts here.", "remove the --- above it.")
        return first

    def explain(self, error: yaml.MarkedYAMLError) -> ProblemError:
        context, problem = error.context or "", error.problem or ""
        unclosed = "flow" in context or "quoted" in context or "simple key" in context
        place = self._place((unclosed and error.context_mark) or error.problem_mark)
        line = self._line(place)
        if "nesting depth" in problem:  # the parser looks ahead, and may meet its own limit before we meet ours
            limits.enforce(limits.NESTING + 1, limits.NESTING, "levels of nesting", place)
        if "\t" in line[: len(line) - len(line.lstrip())]:
            message, fix = "This line is indented with a tab.", "indent with spaces instead."
        elif is_code_fence(line):
            message, fix = "This line of ``` marks is not part of the file.", "delete it, and any other like it."
        elif colour := _BARE_COLOUR.search(line):
            message, fix = _needs_quotes(colour[1])
        elif "escape" in problem or "hexdecimal" in problem:
            message, fix = "A backslash has a special meaning in double quotes.", "use / or 'single quotes'."
        elif "quoted" in context:
            message, fix = "A quotation mark opens here and never closes.", "add the closing one."
        elif "flow" in context:
            message, fix = "A [ or { opens here and is not closed.", f"add the ] or }} or a comma, and {_QUOTE_IT}"
        elif "simple key" in context:
            message, fix = "This line has no key.", "write it as key: value, with a space after the colon."
        elif "mapping values" in problem:
            message = "A colon here, or the line above, cannot be understood."
            fix = f"check the line above: a name with keys below it is written - name: Red. Also, {_QUOTE_IT}"
        elif "block" in context:
            message = "This line does not line up with the ones above it."
            fix = "indent it like its neighbours, with a space after any dash, and check the quotes in the line above."
        else:
            message, fix = "A symbol in this line has a special meaning in YAML.", _QUOTE_IT
        return refusal(Code.SYNTAX, place, message, fix)

    def _node(self, event: Any, keys: _Keys) -> Node:
        place, depth = self._place(event.start_mark, keys), len(keys) + 1
        if isinstance(event, yaml.AliasEvent):
            return self._alias(str(event.anchor), place, depth)
        if event.tag and not event.tag.startswith("tag:yaml.org"):
            raise refusal(Code.SYNTAX, place, "A value cannot start with ! as it stands.", _QUOTE_IT)
        before, outer_deepest, self.deepest = self.values, self.deepest, 0
        self._count(1, depth - isinstance(event, yaml.ScalarEvent), place)
        if event.anchor:
            self.anchors[event.anchor] = None
        node: Node
        if isinstance(event, yaml.ScalarEvent):
            node = self._scalar(event, place)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = Items(self._children(keys, is_mapping=False), place)
        else:
            node = self._mapping(self._children(keys, is_mapping=True), place)
        if event.anchor:
            self.anchors[event.anchor] = _Anchored(node, self.values - before, self.deepest - depth)
        self.deepest = max(self.deepest, outer_deepest)
        return node

    def _scalar(self, event: Any, place: Place) -> Scalar:
        if event.style:
            return Scalar(event.value, place)
        end = self._place(event.end_mark)
        comment = _TIGHT_COMMENT.match(self._line(end), end.column - 1)
        node = Scalar(event.value, place, cut_off=comment[1].strip() if comment else "")
        if node.cut_off and not node.text and not _BARE_COLOUR.search(self._line(end)):
            self.report.add([cut_by_comment(node)])
        return node

    def _children(self, keys: _Keys, is_mapping: bool) -> list[Node]:
        children: list[Node] = []
        step: str | int = ""
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            if not is_mapping:
                step = len(children)
            elif len(children) % 2 == 0:
                step = getattr(event, "value", "")
            children.append(self._node(event, (*keys, step)))
        return children

    def _mapping(self, children: list[Node], place: Place) -> Pairs:
        pairs: list[tuple[Scalar, Node]] = []
        merged: list[Node] = []
        for key, value in zip(children[::2], children[1::2], strict=True):
            if not isinstance(key, Scalar):
                raise refusal(Code.SYNTAX, key.place, "Brackets stand where a key should be.", _QUOTE_IT)
            if key.text == "<<" and not isinstance(value, Scalar):
                merged += value.items if isinstance(value, Items) else [value]
            else:
                self._check_colour(key, value)
                pairs.append((key, value))
        for base in merged:
            if not isinstance(base, Pairs):
                raise refusal(Code.SYNTAX, base.place, "Only a mapping can be merged with <<.", "remove this item.")
            own = {keyword(key.text) for key, _ in pairs}
            pairs += [(key, value) for key, value in base.pairs if keyword(key.text) not in own]
        return Pairs(pairs, place)

    def _check_colour(self, key: Scalar, value: Node) -> None:
        """To YAML, `colour: #8b1a1a` is an empty value and a comment."""
        if is_empty(value) and (colour := _BARE_COLOUR.match(self._line(key.place), key.place.column - 1)):
            self.report.error(Code.BAD_VALUE, key.place, *_needs_quotes(colour[1]))

    def _alias(self, name: str, place: Place, depth: int) -> Node:
        if name not in self.anchors:
            raise refusal(Code.SYNTAX, place, f"*{name} refers to nothing: no &{name} comes before it.", _QUOTE_IT)
        if (anchored := self.anchors[name]) is None:
            message = f"*{name} refers to itself, and would pass the limit of {limits.NESTING} levels of nesting."
            raise refusal(Code.TOO_LARGE, place, message, "write the value out instead.")
        self._count(anchored.values, depth + anchored.depth, place)
        return anchored.node

    def _count(self, values: int, depth: int, place: Place) -> None:
        self.values += values
        self.deepest = max(self.deepest, depth)
        limits.enforce(self.values, self.most_values, "values", place)
        limits.enforce(depth, limits.NESTING, "levels of nesting", place)

    def _place(self, mark: Any, keys: _Keys = ()) -> Place:
        return Place(self.file, mark.line + 1, mark.column + 1, keys)

    def _line(self, place: Place) -> str:
        return self.lines[place.line - 1] if place.line <= len(self.lines) else ""
