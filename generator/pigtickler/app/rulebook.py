"""Prints the rulebook: the rules in force in a file, or all of them."""

from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum
from pathlib import Path

from pigtickler.aids.rulebook.book import Rules, booklet_part, rulebook_part
from pigtickler.aids.season.pack import season_rules
from pigtickler.app.delivery import Delivered, Progress, delivering, no_progress
from pigtickler.app.printable import house_style, in_its_language
from pigtickler.app.reading import Document, load
from pigtickler.core.bundled import DEMO, TEMPLATES, USUAL_SCENARIO, built_in_data
from pigtickler.core.language import Language
from pigtickler.core.printing import DeckSetup
from pigtickler.core.problems import BUILT_IN
from pigtickler.formats.club import club_for
from pigtickler.formats.match.file import MatchFile
from pigtickler.formats.match.teams import teams_of
from pigtickler.formats.own_words import as_nodes, with_phrases
from pigtickler.formats.printing import Options, print_options
from pigtickler.formats.scenario.file import BUILT_IN_SCENARIO, ScenarioShape
from pigtickler.formats.shapes import list_of
from pigtickler.game.liveries import LiveryChoice, liveries
from pigtickler.game.match import Match, fielded
from pigtickler.game.scenario import Scenario
from pigtickler.game.teams import Team
from pigtickler.league.season import Season
from pigtickler.storage.loader import FileReference, Loader
from pigtickler.storage.nodes import Scalar
from pigtickler.storage.ownership import usual_folder
from pigtickler.storage.yaml_reader import read_yaml
from pigtickler.wording.terms import match_heading
from pigtickler.wording.translated import translated

_VARIANTS = TEMPLATES / "rules" / "variants.yaml"


class Binding(StrEnum):
    SHEETS = "rules"
    BOOKLET = "booklet"


def build_rulebook(
    file: Path | None,
    output: Path | None,
    options: Options,
    bindings: Sequence[Binding],
    loader: Loader,
    progress: Progress = no_progress,
) -> Delivered:
    document = file and load(file, loader, options)
    loader.require_no_errors()
    document = document and in_its_language(document)
    club = club_for(file.parent if file else Path(), loader)
    setup = (
        document.print
        if document
        else print_options(options, loader).over(club.print).setup(DeckSetup(), loader, club.club)
    )
    if not (rules := document and rules_in_force(document)):
        language = setup.language
        usual, *others = (translated(language, club.applied_to(each)) for each in _every_game())
        rules = Rules(language._("Every rule and option"), _example(language, usual), others)
    rules = rules._replace(
        deck=document.deck if document else club.deck.setup(None, None, loader) if club.deck else DeckSetup()
    )
    house = house_style(setup, loader, rules.deck.theme)
    loader.require_no_errors()
    parts = [(booklet_part if each is Binding.BOOKLET else rulebook_part)(house, rules) for each in bindings]
    folder = output or (usual_folder(file) if file else Path("output", "rules"))
    with delivering(folder, loader, len(parts), progress, owner=None if output else file) as delivery:
        for part in parts:
            delivery.add_pdf(part, house)
        delivery.credit(house.club)
    return delivery.delivered


def rules_in_force(document: Document) -> Rules | None:
    language = document.print.language
    if isinstance(document.subject, Season):
        return season_rules(document.subject)
    if isinstance(document.subject, Match):
        return Rules(match_heading(language, document.subject), document.subject)
    scenario = document.scenario()
    return Rules(scenario.name, _example(language, scenario)) if scenario else None


def _example(language: Language, scenario: Scenario) -> Match:
    """A match of this scenario between the sample teams."""
    loader = Loader()
    teams = teams_of(MatchFile.read(read_yaml(FileReference(DEMO, BUILT_IN.place), loader), loader).teams or [], loader)
    names = language._("Red Lancers"), language._("Blue Hussars")
    teams = tuple(replace(team, name=name) for team, name in zip(teams, names, strict=True))
    if scenario.solo:
        lancers = teams[0].starters
        dressed = zip(lancers, liveries([LiveryChoice(each.name) for each in lancers]), strict=True)
        alone = (Team(lancer.name, livery, (lancer,)) for lancer, livery in dressed)
        return Match(scenario, tuple(fielded(team, scenario) for team in alone))
    sides = scenario.sides or (None, None)
    return Match(scenario, tuple(fielded(team, scenario, side) for team, side in zip(teams, sides, strict=True)))


def _every_game() -> list[Scenario]:
    loader = Loader()
    usual = BUILT_IN_SCENARIO.read(Scalar(USUAL_SCENARIO, BUILT_IN.place), loader)
    variants = as_nodes(with_phrases(built_in_data(_VARIANTS)["variants"]), BUILT_IN.place)
    shapes = list_of(ScenarioShape.value_type()).read(variants, loader)
    return [usual.scenario(loader), *(shape.over(usual).scenario(loader) for shape in shapes)]
