"""What a scenario adds, in words: its rules, terrain, sides, feats, cards and timeline."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from string import ascii_uppercase
from typing import NamedTuple

from markupsafe import Markup

from pigtickler.core.printing import EventCard
from pigtickler.core.units import as_given, unit_of
from pigtickler.core.words import counted, dotted, listed
from pigtickler.game.club_rules import ClubRule, Feat
from pigtickler.game.field import Field
from pigtickler.game.match import Match
from pigtickler.game.scenario import Scenario
from pigtickler.game.teams import Side
from pigtickler.game.terrain import Effect, Terrain
from pigtickler.wording.cards import with_marks
from pigtickler.wording.rules import Passage, club_phrase, phrase

_UNIT_NAMES = {"cm": ", in cm", "in": ", in inches", "ft": ", in feet"}


class Landmark(NamedTuple):
    """Pieces of terrain that share a letter on the map, since they have one name and one effect."""

    letter: str
    pieces: list[Terrain]

    @property
    def name(self) -> str:
        return self.pieces[0].name


def landmarks(field: Field) -> list[Landmark]:
    alike = defaultdict(list)
    for index, piece in enumerate(field.terrain):
        alike[(piece.name, piece.effect) if piece.effect else index].append(piece)
    return [Landmark(_letter(index), pieces) for index, pieces in enumerate(alike.values())]


def _letter(index: int) -> str:
    lap, place = divmod(index, len(ascii_uppercase))
    return ascii_uppercase[place] + (str(lap + 1) if lap else "")


def landmark_rule(landmark: Landmark, scenario: Scenario) -> ClubRule:
    """One that does nothing says where it stands."""
    piece = landmark.pieces[0]
    if isinstance(piece.effect, Effect):
        return ClubRule(piece.name, club_phrase("effect", piece.effect, scenario))
    return ClubRule(piece.name, piece.effect or f"{_bearing(piece).capitalize()}; {as_given(piece.size)} across.")


def map_key(scenario: Scenario) -> Iterator[tuple[str, Markup]]:
    """Each letter, and what it means. An effect is spelt out once."""
    first_with: dict[str, str] = {}
    for landmark in landmarks(scenario.field):
        name, text = landmark_rule(landmark, scenario)
        first = first_with.setdefault(text, landmark.letter)
        yield landmark.letter, headed(name, text if first == landmark.letter else f"As {first}.")


def placing(field: Field) -> str:
    """For a tape measure. A piece that does nothing has said where it stands."""
    places = {
        each.letter: [(one.x, one.y) for one in each.pieces] for each in landmarks(field) if each.pieces[0].effect
    }
    places |= {"The pig": [field.pig]} if any(field.pig) else {}
    units = {unit_of(far) for points in places.values() for point in points for far in point if far}
    unit = units.pop() if len(units) == 1 else ""

    def at(point: tuple[float, float]) -> str:
        moves = _moves(*point, lambda far: as_given(far, signed=False).removesuffix(f" {unit}"))
        return " ".join(moves) or "the centre"

    opening = f"From the centre of the field to that of each piece{_UNIT_NAMES.get(unit, '')}:"
    entries = (
        Markup("<b>{}</b>\N{NO-BREAK SPACE}{}.").format(name, "; ".join(map(at, each))) for name, each in places.items()
    )
    return Markup(" ").join([opening, *entries]) if places else ""


def terrain_rules(scenario: Scenario) -> list[ClubRule]:
    """With no map to refer to, the pieces that do the same are named together."""
    names: dict[str, list[str]] = defaultdict(list)
    for name, text in (landmark_rule(each, scenario) for each in landmarks(scenario.field) if each.pieces[0].effect):
        names[text].append(name)
    return [ClubRule(", ".join(alike), text) for text, alike in names.items()]


def _bearing(piece: Terrain) -> str:
    moves = _moves(piece.x, piece.y, lambda far: as_given(far, signed=False))
    return " and ".join(moves) + " from the centre" if moves else "in the centre"


def _moves(x: float, y: float, measured: Callable[[float], str]) -> list[str]:
    steps = [(x, "right", "left"), (y, "up", "down")]
    return [f"{measured(far)} {onward if far > 0 else back}" for far, onward, back in steps if far]


def headed(title: str, text: str) -> Markup:
    """A rule as one paragraph, its title in bold."""
    if not title:
        return Markup("{}").format(text)
    return Markup("<b>{}{}</b> {}").format(title, "" if title[-1] in ".!?:…" else ".", text).rstrip()


def own_rules(scenario: Scenario) -> list[ClubRule]:
    """Those that hold for everyone, all game."""
    is_general = scenario.starting_damage and all(side.starting_damage is None for side in scenario.sides)
    worn = [ClubRule("Starting damage", phrase("starting_damage", scenario.starting_damage))] if is_general else []
    return [*worn, *scenario.special_rules]


def side_rules(side: Side, scenario: Scenario) -> list[ClubRule]:
    return list(_differences(side, scenario)) or [ClubRule("", "The usual squad and rules.")]


def _differences(side: Side, scenario: Scenario) -> Iterator[ClubRule]:
    if side.squad:
        starters, substitutes = side.squad
        bench = "" if substitutes is None else counted(substitutes, "substitute") if substitutes else "no substitutes"
        late = f"{len(side.reinforcements)} to come" if side.reinforcements else ""
        yield ClubRule("Squad", listed(filter(None, [starters and f"{starters} on the field", late, bench])) + ".")
    if side.reinforcements:
        yield ClubRule("Reinforcements", club_phrase("reinforcements", side.reinforcements, scenario))
    if (worn := scenario.damage_at_start(side)) and any(each.starting_damage is not None for each in scenario.sides):
        yield ClubRule("Starting damage", phrase("starting_damage", worn))
    yield from side.special_rules


def head_start(side: Side) -> str:
    return f"{counted(side.rumps, 'rump')} to start" if side.rumps else ""


def feat_text(feat: Feat) -> Markup:
    worth = Markup(" <i>{}.</i>").format(counted(feat.rumps, "rump").replace(" ", "\N{NO-BREAK SPACE}"))
    return headed(feat.title, feat.text) + worth


def feats_aside(scenario: Scenario) -> str:
    return f"each scores once a {'lancer' if scenario.solo else 'team'}"


def card_rules(scenario: Scenario) -> list[ClubRule]:
    return [
        ClubRule(with_marks(card.title) + (f" ×{card.copies}" if card.copies > 1 else ""), with_marks(card.text))
        for card in scenario.cards
    ]


def turn_notes(scenario: Scenario) -> dict[int, list[str]]:
    """What happens on each turn that has anything."""
    notes = defaultdict(list)
    for side in scenario.sides:
        for turn, lancers in Counter(side.reinforcements).items():
            notes[turn].append(
                f"{side.name}: " + counted(lancers, "more lancer").replace(" ", "\N{NO-BREAK SPACE}", 1) + "."
            )
    for event in scenario.timeline:
        notes[event.turn].append(event.text)
    return dict(sorted(notes.items()))


def with_event_cards(scenario: Scenario, events: Sequence[EventCard]) -> Scenario:
    """A club's event cards change the set-up, so the sheets name them among its rules."""
    if not (events and scenario.uses_deck):
        return scenario
    rule = ClubRule("Event cards", phrase("event_cards", sum(card.copies for card in events)))
    return scenario._replace(special_rules=(*scenario.special_rules, rule))


def with_carried_damage(match: Match) -> Match:
    """In a campaign, the sheets name it among the club's rules."""
    damaged = [
        f"{lancer.label} of {team.name} on {lancer.damage}"
        for team in match.teams
        for lancer in team.lancers
        if lancer.damage > match.scenario.damage_at_start(team.side)
    ]
    if not damaged:
        return match
    rule = ClubRule("Damage carried over", phrase("carried_damage", damaged))
    return match._replace(scenario=match.scenario._replace(special_rules=(*match.scenario.special_rules, rule)))


def club_passages(scenario: Scenario) -> list[Passage]:
    """All that a scenario adds, for the aids that have no map. Event cards speak for themselves."""
    timeline = [
        ClubRule(f"Turn {event.turn}", event.text) for event in sorted(scenario.timeline, key=lambda each: each.turn)
    ]
    cards = [ClubRule("Event cards", club_phrase("event_cards", scenario))] if scenario.cards else []
    secret = [ClubRule("Secret feats", club_phrase("secret_feats", scenario))] if scenario.secret_feats else []
    return [
        _passage(
            "Club rules",
            "they come before any other",
            [*own_rules(scenario), *terrain_rules(scenario), *timeline, *cards, *secret],
        ),
        *side_passages(scenario),
        Passage(
            "Feats", dotted("club rules", feats_aside(scenario)), tuple(map(feat_text, scenario.open_feats)), False
        ),
    ]


def side_passages(scenario: Scenario) -> list[Passage]:
    return [
        _passage(side.name, dotted("club rules", head_start(side)), side_rules(side, scenario))
        for side in scenario.sides
    ]


def _passage(title: str, aside: str, rules: Iterable[ClubRule]) -> Passage:
    return Passage(title, aside, tuple(headed(*rule) for rule in rules), numbered=False)
