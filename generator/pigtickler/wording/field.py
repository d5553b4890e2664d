"""A field's terrain in words: the key to its map, and where each piece stands."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from string import ascii_uppercase
from typing import NamedTuple

from markupsafe import Markup

from pigtickler.core.language import N_, Language
from pigtickler.core.units import amount_of, unit_of
from pigtickler.core.words import joined, sentences
from pigtickler.game.club_rules import ClubRule
from pigtickler.game.field import Field
from pigtickler.game.scenario import Scenario
from pigtickler.game.terrain import Effect, Terrain
from pigtickler.wording.rules import club_phrase
from pigtickler.wording.terms import headed

_MEASURED_IN = {
    "": N_("From the centre of the field to that of each piece:"),
    "cm": N_("From the centre of the field to that of each piece, in cm:"),
    "in": N_("From the centre of the field to that of each piece, in inches:"),
    "ft": N_("From the centre of the field to that of each piece, in feet:"),
}


class Landmark(NamedTuple):
    """Pieces of terrain that share a letter on the map, since they have one name and one effect."""

    letter: str
    pieces: list[Terrain]


def landmarks(field: Field) -> list[Landmark]:
    alike = defaultdict(list)
    for index, piece in enumerate(field.terrain):
        alike[(piece.name, piece.effect) if piece.effect else index].append(piece)
    return [Landmark(_letter(index), pieces) for index, pieces in enumerate(alike.values())]


def _letter(index: int) -> str:
    lap, place = divmod(index, len(ascii_uppercase))
    return ascii_uppercase[place] + (str(lap + 1) if lap else "")


def map_key(language: Language, scenario: Scenario) -> Iterator[tuple[str, Markup]]:
    """Each letter, and what it means. An effect is spelt out once."""
    first_with: dict[str, str] = {}
    for letter, (piece, *_) in landmarks(scenario.field):
        first = first_with.setdefault(text := _what_it_does(language, piece, scenario), letter)
        yield letter, headed(piece.name, text if first == letter else language._("As %(letter)s.", letter=first))


def terrain_rules(language: Language, scenario: Scenario) -> list[ClubRule]:
    """With no map to refer to, the pieces that do the same are named together."""
    names: dict[str, list[str]] = defaultdict(list)
    for piece in (each.pieces[0] for each in landmarks(scenario.field) if each.pieces[0].effect):
        names[_what_it_does(language, piece, scenario)].append(piece.name)
    return [ClubRule(", ".join(alike), text) for text, alike in names.items()]


def _what_it_does(language: Language, piece: Terrain, scenario: Scenario) -> str:
    """A piece that does nothing says where it stands."""
    if piece.effect:
        return (
            club_phrase(language, "effect", piece.effect, scenario)
            if isinstance(piece.effect, Effect)
            else piece.effect
        )
    size = size_of(language, piece) if piece.depth else language._("%(size)s across", size=size_of(language, piece))
    size = joined(", ", [size, _turned(language, piece)])
    if moves := _moves(language, piece.x, piece.y, lambda far: language.length(far, signed=False)):
        return language._("%(moves)s from the centre; %(size)s.", moves=language.listed(moves), size=size)
    return language._("In the centre; %(size)s.", size=size)


def size_of(language: Language, piece: Terrain) -> str:
    return " × ".join(language.length(side) for side in (piece.size, piece.depth) if side)


def _turned(language: Language, piece: Terrain) -> str:
    """A disc covers the same ground whichever way it faces."""
    degrees = language.number(f"{piece.turn % 360:g}")
    return language._("turned %(degrees)s° clockwise", degrees=degrees) if piece.depth and piece.turn % 360 else ""


def placing(language: Language, field: Field) -> str:
    """Where the pieces go, for a tape measure. A piece that does nothing has said so in the key."""
    places = {letter: pieces for letter, pieces in landmarks(field) if pieces[0].effect}
    places |= {language._("The pig"): [Terrain("", *field.pig, size=0)]} if any(field.pig) else {}
    units = {unit_of(far) for pieces in places.values() for piece in pieces for far in (piece.x, piece.y) if far}
    unit = units.pop() if len(units) == 1 else ""

    def measured(far: float) -> str:
        return language.number(amount_of(far, signed=False)) if unit else language.length(far, signed=False)

    def at(piece: Terrain) -> str:
        place = " ".join(_moves(language, piece.x, piece.y, measured)) or language._("the centre")
        return joined(", ", [place, _turned(language, piece)])

    entry = Markup("<b>{}</b>\N{NO-BREAK SPACE}{}.")
    entries = [entry.format(name, language.semicolons(map(at, pieces))) for name, pieces in places.items()]
    return sentences(language.text(_MEASURED_IN[unit]), *entries) if entries else ""


def _moves(language: Language, x: float, y: float, measured: Callable[[float], str]) -> list[str]:
    across = N_("%(distance)s right") if x > 0 else N_("%(distance)s left")
    along = N_("%(distance)s up") if y > 0 else N_("%(distance)s down")
    return [language._(way.message, distance=measured(far)) for way, far in ((across, x), (along, y)) if far]
