"""The way in: a file named on the command line, and the flags that override it."""

from collections.abc import Mapping
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from pigtickler.basics.printing import DeckSetup, PrintSetup
from pigtickler.basics.problems import Place, ProblemError
from pigtickler.basics.words import listed
from pigtickler.files.file_shape import KINDS, check_version
from pigtickler.files.nodes import Node, Pairs, Scalar, is_empty
from pigtickler.files.print_keys import DeckShape, PrintShape
from pigtickler.files.reading import Reading, Reference
from pigtickler.files.scalars import one_of
from pigtickler.files.shapes import Schema, Shape
from pigtickler.files.yaml_reader import read_yaml
from pigtickler.game.match import Match
from pigtickler.game.scenario import Scenario
from pigtickler.game.teams import Team

if TYPE_CHECKING:
    from pigtickler.league.season import Season

Flags = Mapping[str, object]


class Job(NamedTuple):
    """What a file asks for. If the reading has errors it is only good for finding more."""

    subject: "Match | Team | Scenario | Season"
    print: PrintSetup
    deck: DeckSetup
    results: Path | None

    @property
    def season(self) -> "Season | None":
        return None if isinstance(self.subject, Match | Team | Scenario) else self.subject


def load(path: Path, reading: Reading, flags: Flags) -> Job | None:
    with reading.report.catching():
        root = read_yaml(Reference(path, Place(str(path))), reading)
        check_version(root)
        file = _file_shape(_kind_of(root, reading)).read(root, reading)
        deck = DeckShape.read(_as_keys(flags, DeckShape), reading).over(file.values.get("deck")).setup(reading)
        setup = PrintShape.read(_as_keys(flags, PrintShape), reading).over(file.print).setup(deck, reading)
        results = file.values.get("results")
        return Job(file.subject(reading), setup, deck, results and results.path)
    return None


def schema(kind: str) -> Schema:
    keys: Schema = _file_shape(kind).as_kind().schema
    return {"$schema": "http://json-schema.org/draft-07/schema#", "title": f"A pigtickler {kind}", **keys}


def _file_shape(kind: str) -> Any:
    """Imported on demand, so that a match does not wait for the league's code."""
    return getattr(import_module(f"pigtickler.files.{kind}_file"), f"{kind.capitalize()}File")


def _kind_of(root: Node, reading: Reading) -> str:
    kind = root.get("kind") if isinstance(root, Pairs) else None
    if kind is None or is_empty(kind):
        fix = f"start it with {listed((f'kind: {name}' for name in KINDS), 'or')}; pigtickler init writes an example."
        message = "This file does not say what kind it is"
        message += (
            ": each key's colon needs a space after it." if isinstance(root, Scalar) and ":" in root.text else "."
        )
        raise ProblemError("missing-key", root.place, message, fix)
    return one_of(KINDS).read(kind, reading)


def _as_keys(flags: Flags, shape: type[Shape]) -> Pairs:
    """Flags are read as the keys that they stand for, so both take the same values and give the same advice."""
    pairs: list[tuple[Scalar, Node]] = []
    for name in shape.keys:
        if flags.get(name) is not None:
            place = Place.flag("--" + name.replace("_", "-"))
            pairs.append((Scalar(name, place), Scalar(str(flags[name]), place)))
    return Pairs(pairs, Place.flag("the command line"))
