"""A deck in a file of its own: any number of teams, who are not about to play."""

from pigtickler.core.bundled import USUAL_SCENARIO
from pigtickler.core.codes import Code
from pigtickler.core.file_kinds import FileKind
from pigtickler.formats.file_shape import kind_key, version_key
from pigtickler.formats.match.teams import TEAMS, teams_of
from pigtickler.formats.printing import deck_key, print_key
from pigtickler.formats.scalars import NAME
from pigtickler.formats.scenario.file import SCENARIO, built_in
from pigtickler.formats.shapes import Key, Shape
from pigtickler.formats.sheets.stated import columns_key
from pigtickler.game.match import ClubDeck, fielded
from pigtickler.game.team_checks import naming_problems, unwaived
from pigtickler.storage.loader import Loader


class DeckFile(Shape):
    noun = "a deck"
    kind = kind_key(FileKind.DECK)
    version = version_key()
    title = Key(NAME, "What the deck is called, on its box.")
    teams = Key(TEAMS, "Any number of teams, each a name, a .yaml file, or the team itself; or a sign-up sheet.")
    scenario = Key(SCENARIO, "The rules for its Joker and its rule cards. Default: regulation.", usual=USUAL_SCENARIO)
    columns = columns_key()
    print = print_key()
    deck = deck_key()

    def subject(self, loader: Loader) -> ClubDeck:
        teams = teams_of(self.teams or [], loader)
        if self.scenario:
            scenario = self.scenario.scenario(loader)
            sides = scenario.sides if len(scenario.sides) == len(teams) else [None] * len(teams)
            teams = tuple(fielded(team, scenario, side) for team, side in zip(teams, sides, strict=True))
        else:
            has_stars = any(lancer.star for team in teams for lancer in team.lancers)
            scenario = built_in(USUAL_SCENARIO, self.source.place, loader)._replace(star_players=has_stars)
        if not (scenario.uses_deck or scenario.unreadable):
            message, fix = f"{scenario.name} is played without a deck.", "choose another scenario, or leave it out."
            loader.report.error(Code.NOTHING_TO_PRINT, self.source.at("scenario"), message, fix)
        loader.report.add(unwaived(naming_problems(teams), scenario))
        return ClubDeck(self.title or "", teams, scenario)
