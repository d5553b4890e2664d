"""A match: two teams, or some lancers each for himself, under one scenario."""

from collections.abc import Sequence
from itertools import chain, repeat

from pigtickler.core.bundled import USUAL_SCENARIO
from pigtickler.core.codes import Code
from pigtickler.core.file_kinds import FileKind
from pigtickler.core.words import counted
from pigtickler.formats.dates import DATE
from pigtickler.formats.file_shape import kind_key, version_key
from pigtickler.formats.match.lancers import LANCERS, lancers_of
from pigtickler.formats.match.teams import TEAMS, teams_of
from pigtickler.formats.printing import deck_key, print_key
from pigtickler.formats.scalars import NAME, SWITCH
from pigtickler.formats.scenario.file import SCENARIO, built_in
from pigtickler.formats.shapes import Key, Shape
from pigtickler.formats.sheets.stated import columns_key
from pigtickler.game.liveries import LiveryChoice, liveries
from pigtickler.game.match import Match, fielded
from pigtickler.game.scenario import Mode, Scenario
from pigtickler.game.team_checks import match_problems, unwaived
from pigtickler.game.teams import Side, Team
from pigtickler.storage.loader import Loader


class MatchFile(Shape):
    noun = "a match"
    kind = kind_key(FileKind.MATCH)
    version = version_key()
    title = Key(NAME, "The heading of the match sheet. Default: the teams' names.")
    date = Key(DATE, "The day, as 2027-01-12 or 12 January 2027.")
    venue = Key(NAME, "Where it is played.")
    scenario = Key(
        SCENARIO, "A built-in's name, a .yaml file, or the scenario itself. Default: regulation.", usual=USUAL_SCENARIO
    )
    teams = Key(TEAMS, "Two teams, each a name, a .yaml file, or the team itself.")
    swap_sides = Key(SWITCH, "true gives the scenario's first side to the second team.")
    lancers = Key(LANCERS, "In solo mode, instead of teams: a list of lancers, or a count.")
    columns = columns_key()
    print = print_key()
    deck = deck_key()

    def subject(self, loader: Loader) -> Match:
        scenario = self._scenario(loader)
        self._count_entrants(scenario, loader)
        entrants = self._soloists() if scenario.solo else teams_of(self.teams or [], loader)
        sides = chain(self._sides(scenario, loader), repeat(None))
        teams = tuple(fielded(team, scenario, side) for team, side in zip(entrants, sides, strict=False))
        match = Match(scenario, teams, self.title or "", self.date, self.venue or "", self.source)
        loader.report.add(unwaived(match_problems(match), scenario))
        return match

    def _scenario(self, loader: Loader) -> Scenario:
        if self.scenario:
            return self.scenario.scenario(loader)
        if self.has("scenario"):
            # It could not be read: check the teams only against the rules that hold in every game.
            return Scenario("", mode=Mode.SOLO if self.has("lancers") else Mode.TEAMS)
        return built_in(USUAL_SCENARIO, self.source.place, loader)

    def _sides(self, scenario: Scenario, loader: Loader) -> Sequence[Side]:
        if self.swap_sides and not scenario.sides and not loader.report.failed:
            message = f"{scenario.name} has no sides to swap."
            loader.report.warn(Code.NEEDS_OPTION, self.source.at("swap_sides"), message, "remove swap_sides.")
        if scenario.solo:
            return ()
        return scenario.sides[::-1] if self.swap_sides else scenario.sides

    def _count_entrants(self, scenario: Scenario, loader: Loader) -> None:
        wanted, other = ("lancers", "teams") if scenario.solo else ("teams", "lancers")
        entrants = self.lancers if scenario.solo else self.teams
        if "mode" in scenario.unreadable:
            return
        if self.has(other):
            message = f"This is {'a solo' if scenario.solo else 'a team'} match, which lists {wanted}, not {other}."
            fix = f"list only {wanted}, or use a scenario with mode: {'teams' if scenario.solo else 'solo'}."
            loader.report.error(Code.TEAM_COUNT, self.source.at(other), message, fix, listed=other)
        elif not self.has(wanted):
            self.missing(wanted, loader)
        elif entrants is not None and (len(entrants) < 2 or (len(entrants) > 2 and not scenario.solo)):
            needed = "A solo match needs at least two lancers" if scenario.solo else "A match is between two teams"
            fix = "add to the list." if len(entrants) < 2 else "keep two; for more, write a league."
            message = f"{needed}, and this has {counted(len(entrants), wanted.removesuffix('s'))}."
            loader.report.error(Code.TEAM_COUNT, self.source.at(wanted), message, fix)

    def _soloists(self) -> tuple[Team, ...]:
        lancers = lancers_of(self.lancers or [])
        dressed = liveries([LiveryChoice("") for _ in lancers])
        return tuple(
            Team(lancer.label, livery, (lancer,), source=lancer.source)
            for lancer, livery in zip(lancers, dressed, strict=True)
        )
