"""What a scenario adds, in words: its rules, sides, feats, cards and timeline."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

from markupsafe import Markup

from pigtickler.core.changes import Changes, together
from pigtickler.core.language import Language
from pigtickler.core.printing import EventCard
from pigtickler.core.words import dotted, sentences, shortened
from pigtickler.game.club_rules import ClubRule, Feat
from pigtickler.game.match import Match
from pigtickler.game.scenario import Scenario
from pigtickler.game.teams import Side, Team
from pigtickler.wording import terms
from pigtickler.wording.cards import with_marks
from pigtickler.wording.field import terrain_rules
from pigtickler.wording.rules import Passage, club_phrase


def paragraphs_of(rules: Iterable[ClubRule]) -> tuple[Markup, ...]:
    return tuple(terms.headed(rule.title, rule.text) for rule in rules)


def own_rules(language: Language, scenario: Scenario) -> list[ClubRule]:
    """The rules that hold for everyone, all game."""
    is_general = scenario.starting_damage and all(side.starting_damage is None for side in scenario.sides)
    return [*([_starting_damage(language, scenario.starting_damage)] if is_general else []), *scenario.special_rules]


def _starting_damage(language: Language, damage: int) -> ClubRule:
    text = language._("Every unicycle begins with %(damage)s damage.", damage=damage)
    return ClubRule(language._("Starting damage"), text)


def side_rules(language: Language, side: Side, scenario: Scenario) -> list[ClubRule]:
    return list(_differences(language, side, scenario)) or [ClubRule("", language._("The usual squad and rules."))]


def _differences(language: Language, side: Side, scenario: Scenario) -> Iterator[ClubRule]:
    _, late = language._, len(side.reinforcements)
    if side.squad:
        starters, substitutes = side.squad
        parts = [
            starters and _("%(lancers)s on the field", lancers=starters),
            late and _("%(lancers)s to come", lancers=late),
            _("no substitutes") if substitutes == 0 else substitutes and terms.substitutes(language, substitutes),
        ]
        yield ClubRule(_("Squad"), f"{language.listed(filter(None, parts))}.")
    if late:
        yield ClubRule(_("Reinforcements"), club_phrase(language, "reinforcements", side.reinforcements, scenario))
    if (damage := scenario.damage_at_start(side)) and any(each.starting_damage is not None for each in scenario.sides):
        yield _starting_damage(language, damage)
    yield from side.special_rules


def head_start(language: Language, side: Side) -> str:
    return language.ngettext("%(num)s rump to start", "%(num)s rumps to start", side.rumps) if side.rumps else ""


def feat_text(language: Language, feat: Feat) -> Markup:
    worth = language.ngettext("<i>%(num)s\xa0rump.</i>", "<i>%(num)s\xa0rumps.</i>", feat.rumps)
    return Markup(sentences(terms.headed(feat.title, feat.text), worth))


def feats_aside(language: Language, scenario: Scenario) -> str:
    return language._("each scores once a lancer") if scenario.solo else language._("each scores once a team")


def card_rules(scenario: Scenario) -> list[ClubRule]:
    return [
        ClubRule(with_marks(card.title) + (f" ×{card.copies}" if card.copies > 1 else ""), with_marks(card.text))
        for card in scenario.cards
    ]


def turn_title(language: Language, number: int) -> str:
    return language._("Turn %(number)s", number=number)


def turn_notes(language: Language, scenario: Scenario) -> dict[int, list[str]]:
    """What happens on each turn that has anything."""
    notes = defaultdict(list)
    for side in scenario.sides:
        for turn, num in Counter(side.reinforcements).items():
            notes[turn].append(
                language.ngettext(
                    "%(side)s: %(num)s\xa0more lancer.", "%(side)s: %(num)s\xa0more lancers.", num, side=side.name
                )
            )
    for event in scenario.timeline:
        notes[event.turn].append(event.text)
    return dict(sorted(notes.items()))


def with_event_cards(language: Language, scenario: Scenario, events: Sequence[EventCard]) -> Scenario:
    """A club's event cards change the set-up, so the sheets name them among its rules."""
    if not (events and scenario.uses_deck):
        return scenario
    text = language.ngettext(
        "Shuffle in the club’s %(num)s event card as well.",
        "Shuffle in the club’s %(num)s event cards as well.",
        sum(card.copies for card in events),
    )
    rule = ClubRule(language._("Event cards"), text, together(card.changes for card in events))
    return scenario._replace(special_rules=(*scenario.special_rules, rule))


def with_carried_damage(language: Language, match: Match) -> Match:
    """In a campaign, the sheets name the damage that is carried over among the club's rules."""
    damaged = [
        language._(
            "Start %(lancer)s of %(team)s on %(damage)s.", lancer=lancer.label, team=team.name, damage=lancer.damage
        )
        for team in match.teams
        for lancer in team.lancers
        if lancer.damage > match.scenario.damage_at_start(team.side)
    ]
    if not damaged:
        return match
    rule = ClubRule(language._("Damage carried over"), sentences(*damaged), Changes.PLAY)
    return match._replace(scenario=match.scenario._replace(special_rules=(*match.scenario.special_rules, rule)))


def club_passages(language: Language, scenario: Scenario, teams: Sequence[Team] = ()) -> list[Passage]:
    """All that a scenario adds, for the aids that have no map. `teams` have its sides, if they are known."""
    _, events = language._, sorted(scenario.timeline, key=lambda each: each.turn)
    rules = [*own_rules(language, scenario), *terrain_rules(language, scenario)]
    rules += (ClubRule(turn_title(language, event.turn), event.text) for event in events)
    if scenario.cards:
        rules.append(ClubRule(_("Event cards"), club_phrase(language, "event_cards")))
    if scenario.secret_feats:
        rules.append(ClubRule(_("Secret feats"), club_phrase(language, "secret_feats", scenario)))
    feats = tuple(feat_text(language, feat) for feat in scenario.open_feats)
    return [
        Passage(_("Club rules"), _("they come before any other"), paragraphs_of(rules)),
        *side_passages(language, scenario, teams),
        Passage(_("Feats"), dotted(_("club rules"), feats_aside(language, scenario)), feats),
    ]


def side_passages(language: Language, scenario: Scenario, teams: Sequence[Team] = ()) -> list[Passage]:
    names = {team.side: f"{team.side.name} ({team.name})" for team in teams if team.side}
    return [
        Passage(
            names.get(side, side.name),
            dotted(language._("club rules"), head_start(language, side)),
            paragraphs_of(side_rules(language, side, scenario)),
        )
        for side in scenario.sides
    ]


def names_of_additions(language: Language, scenario: Scenario) -> list[str]:
    """Of all that a scenario adds. A rule with no title goes by its first words."""
    rules = [rule.title or language._("“%(words)s”", words=shortened(rule.text)) for rule in scenario.club_rules]
    terrain = [piece.name for piece in scenario.field.terrain if piece.effect]
    others = {
        language._("the feats"): scenario.feats,
        language._("the event cards"): scenario.cards,
        language._("the turn track"): scenario.timeline,
    }
    return list(dict.fromkeys([*rules, *terrain, *filter(others.get, others)]))
