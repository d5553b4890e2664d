"""What is printed for a match, a lone team and a lone scenario. A new aid is an `Aid`, and a line in `match_parts`."""

from collections.abc import Callable, Sequence
from functools import cache, partial

from pigtickler.aids.cards.deck import Deck
from pigtickler.aids.cards.sheets import plain_fronts
from pigtickler.aids.components.house_style import HouseStyle
from pigtickler.aids.components.sheet import occasion
from pigtickler.aids.match.dugouts import dugouts, rosters
from pigtickler.aids.match.feat_cards import feat_cards
from pigtickler.aids.match.match_sheet import match_sheet
from pigtickler.aids.match.reference import reference
from pigtickler.aids.match.scenario_page import scenario_page
from pigtickler.aids.match.scorecard import scorecard
from pigtickler.aids.match.table_cards import table_cards
from pigtickler.aids.match.tokens import terrain_pages, tokens
from pigtickler.aids.match.trackers import has_trackers, trackers
from pigtickler.aids.printouts import CARD, PAPER, Printout, bound, deck_part, document_title, field_parts
from pigtickler.core.printing import Aid, Kit, KitSize, PrintSetup
from pigtickler.core.words import dotted, listed
from pigtickler.game.field import Deployment, Field
from pigtickler.game.match import Match, scenario_for
from pigtickler.game.scenario import Scenario
from pigtickler.game.teams import Team
from pigtickler.press.pdf import Page
from pigtickler.wording.club_rules import with_event_cards
from pigtickler.wording.terms import game_name, match_heading

KITS = {
    KitSize.SHORT: (Aid.SCORECARD, Aid.SCENARIO, Aid.REFERENCE, Aid.DECK, Aid.FEATS),
    KitSize.WALK_UP: (Aid.WALK_UP, Aid.SCORECARD, Aid.REFERENCE, Aid.DECK, Aid.FEATS, Aid.TOKENS),
    KitSize.FULL: (Aid.MATCH, Aid.REFERENCE, Aid.TABLE_CARDS, Aid.DUGOUTS, Aid.DECK, Aid.FEATS, Aid.TOKENS),
}
_PURPOSES = {
    KitSize.WALK_UP: "for strangers at a show",
    KitSize.SHORT: "all you need, with a pencil",
    KitSize.FULL: "everything, to print and play",
}


def aids_in(kit: Kit, scenario: Scenario) -> tuple[Aid, ...]:
    """Solo play has no dugouts, so its tracks are on the trackers."""
    aids = KITS[kit] if isinstance(kit, KitSize) else kit
    if kit is KitSize.FULL and scenario.is_elaborate:
        aids = (Aid.SCENARIO, *aids)
    return tuple(dict.fromkeys(Aid.TRACKERS if aid is Aid.DUGOUTS and scenario.solo else aid for aid in aids))


def match_parts(house: HouseStyle, match: Match, deck: Deck | None, setup: PrintSetup) -> list[Printout]:
    scenario = with_event_cards(house.language, match.scenario, deck.setup.extra_cards if deck else ())
    match, heading, footnote = (
        match._replace(scenario=scenario),
        match_heading(house.language, match),
        occasion(house, match),
    )
    has_feats = bool(scenario.secret_feats)
    is_asked_for = isinstance(setup.kit, tuple) and Aid.SCENARIO in setup.kit
    has_page = (
        is_asked_for or scenario.is_elaborate or (scenario.field, scenario.deployment) != (Field(), Deployment.RING)
    )
    part = partial(_part, house, heading)
    parts = [
        part(Aid.SCORECARD, lambda: scorecard(house, match)),
        part(Aid.WALK_UP, lambda: _walk_up(house, match), used=Aid.WALK_UP in aids_in(setup.kit, scenario)),
        part(Aid.MATCH, lambda: match_sheet(house, match)),
        part(Aid.SCENARIO, lambda: _scenario_page(house, scenario, footnote, match.by_side), used=has_page),
        part(Aid.REFERENCE, lambda: reference(house, scenario, match.on_the_field, footnote)),
        part(Aid.TABLE_CARDS, lambda: table_cards(house, [scenario], blanks=setup.blank_tables), CARD),
        part(Aid.DUGOUTS, lambda: dugouts(house, match), used=not scenario.solo),
        part(Aid.TRACKERS, lambda: trackers(house, match), used=has_trackers(scenario)),
        part(Aid.ROSTERS, lambda: rosters(house, match), used=not scenario.solo),
        deck_part(Aid.DECK, heading, deck),
        part(Aid.TOKENS, lambda: tokens(house, match), CARD),
        part(Aid.FEATS, lambda: feat_cards(house, [scenario], len(match.teams)), CARD, has_feats),
    ]
    aids = aids_in(setup.kit, scenario)
    briefer = partial(reference, house, scenario, match.on_the_field, footnote, Aid.TABLE_CARDS in aids)
    in_the_kit = [each._replace(pages=briefer) if each.name == Aid.REFERENCE else each for each in parts]
    kit = _kit(heading, in_the_kit if scenario.published or scenario.tables else parts, aids, deck, setup.kit)
    short = _kit(heading, parts, aids_in(KitSize.SHORT, scenario), deck, KitSize.SHORT)
    return [kit._replace(short_pages=short.pages), *parts, *field_parts(house, heading, [scenario], setup)]


def team_parts(house: HouseStyle, team: Team, deck: Deck | None, setup: PrintSetup) -> list[Printout]:
    own = (Aid.DUGOUTS, Aid.TRACKERS, Aid.ROSTERS, Aid.DECK)
    parts = [part for part in match_parts(house, Match(scenario_for(team), (team,)), deck, setup) if part.name in own]
    aids = setup.kit if isinstance(setup.kit, tuple) else (Aid.DUGOUTS, Aid.DECK)
    return [_kit(team.name, parts, aids, deck, KitSize.FULL), *parts]


def scenario_parts(house: HouseStyle, scenario: Scenario, deck: Deck | None, setup: PrintSetup) -> list[Printout]:
    name, has_pieces = scenario.name, not all(piece.is_plain for piece in scenario.field.terrain)
    part = partial(_part, house, name)
    parts = [
        part(Aid.SCENARIO, lambda: _scenario_page(house, scenario, name)),
        part(Aid.REFERENCE, lambda: reference(house, scenario, None, name)),
        deck_part(Aid.DECK, name, deck),
        part(Aid.FEATS, lambda: feat_cards(house, [scenario]), CARD, used=bool(scenario.secret_feats)),
        part(Aid.TOKENS, lambda: terrain_pages(house, scenario), CARD, used=has_pieces),
    ]
    return [
        _kit(name, parts, (Aid.SCENARIO, Aid.REFERENCE), None, KitSize.FULL),
        *parts,
        *field_parts(house, name, [scenario], setup),
    ]


def _walk_up(house: HouseStyle, match: Match) -> list[Page]:
    from pigtickler.aids.match.walk_up import walk_up

    return walk_up(house, match)


def _scenario_page(house: HouseStyle, scenario: Scenario, footnote: str, teams: Sequence[Team] = ()) -> list[Page]:
    return scenario_page(
        house, scenario, dotted(game_name(house.language, scenario), house._("Scenario")), footnote, teams
    )


def _part(
    house: HouseStyle, heading: str, aid: Aid, pages: Callable[[], list[Page]], stock: str = PAPER, used: bool = True
) -> Printout:
    """An aid's pages are composed once, for its own file and for the kit."""
    return Printout(aid, document_title(house, heading, aid), cache(pages), stock, used)


def _kit(heading: str, parts: Sequence[Printout], aids: Sequence[Aid], deck: Deck | None, kit: Kit) -> Printout:
    chosen = [part for aid in aids for part in parts if part.name == aid and part.used]
    sections = [
        part._replace(pages=partial(plain_fronts, deck)) if deck and part.name == Aid.DECK else part for part in chosen
    ]
    purpose = _PURPOSES[kit] if isinstance(kit, KitSize) else listed(part.name for part in chosen)
    return bound("kit", heading, sections)._replace(purpose=purpose, copies=1)
