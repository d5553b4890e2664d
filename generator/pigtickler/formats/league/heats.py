"""The keys that only a league of heats has, and those that it cannot have."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from pigtickler.core import limits
from pigtickler.core.matching import team_key
from pigtickler.formats.match.lancers import LANCERS, LancerShape, lancers_of
from pigtickler.formats.match.roster import Roster
from pigtickler.formats.match.teams import TeamShape
from pigtickler.formats.scalars import FILE
from pigtickler.formats.shapes import Shape, either
from pigtickler.game.teams import Team, numbered
from pigtickler.league.entrants.as_written import ListedTeam, TeamName
from pigtickler.league.entrants.identity import stated_names
from pigtickler.league.record.contents import RecordedTeam
from pigtickler.storage.loader import Loader, is_spreadsheet
from pigtickler.storage.nodes import Node, Scalar
from pigtickler.storage.text import bare

USUAL_SOLO_SCENARIO = "free-for-all"

ONLY_FOR_HEATS = ("lancers", "heat_size")
ONLY_FOR_TEAMS = {
    "teams": "list them under lancers.",
    "third_place": "remove it: the places in the final decide the honours.",
    "groups": "remove it.",
    "keep_apart": "remove it.",
    "tiebreaks": "remove it: the table ranks by points, then heats won, then rumps.",
    "replaces": "use withdrawn for the one, and joined for the other.",
    "walkovers": "remove it: the heats are drawn again without a lancer who has left.",
    "carry_over": "remove it.",
}
_LANCER_KEYS = {"first_round": "give his round under joined.", "formerly": "give his old name under renamed."}


def _lancers(node: Node, loader: Loader) -> list[TeamShape | None]:
    """Each is a team of one, under his own name."""
    is_sheet = isinstance(node, Scalar) and is_spreadsheet(Path(bare(node.text)))
    roster = Roster(FILE.read(node, loader), loader) if is_sheet else None
    lancers: Sequence[LancerShape] = roster.lancers([""], loader) if roster else LANCERS.read(node, loader)
    limits.enforce(len(lancers), limits.TEAMS, "lancers", node.place)
    teams: list[TeamShape | None] = []
    for shape, lancer in zip(lancers, lancers_of(lancers), strict=True):
        for key in filter(shape.has, _LANCER_KEYS):
            shape.refuse(key, loader, f"A lancer in heats has no {key}.", _LANCER_KEYS[key])
        teams.append(team := TeamShape(shape.source.place))
        team.values.update(name=str(lancer.label), starters=[shape])
        team.key_places["name"], team.sign_up = shape.source.at("name"), roster
    return teams


ENTERED_LANCERS = either(_lancers, LANCERS, FILE)


def refuse_what_cannot_apply(league: Shape, is_of_heats: bool, loader: Loader) -> None:
    points: Shape | None = league.values.get("points")
    if is_of_heats:
        for key in filter(league.has, ONLY_FOR_TEAMS):
            league.refuse(key, loader, f"A league of heats has no {key}.", ONLY_FOR_TEAMS[key])
        for key in filter(points.has, ("win", "draw", "loss", "bye")) if points else ():
            assert points
            points.refuse(
                key, loader, f"In heats, points go by place, and not for a {key}.", "use places: [3, 2, 1, 0]."
            )
        return
    fix = "add schedule: heats, or remove it."
    for shape, key in (*((league, key) for key in ONLY_FOR_HEATS), (points, "places")):
        if shape and shape.has(key):
            shape.refuse(key, loader, f"Only a league of heats has {key}.", fix)


def as_lancers(
    teams: Sequence[ListedTeam], recorded: Sequence[RecordedTeam], renamed: Mapping[TeamName, TeamName]
) -> list[ListedTeam]:
    """Each keeps the number that he was printed with, wherever he now stands in the list."""
    printed = {team_key(name): each.number for team in recorded for name in team.names for each in team.lancers}

    def chosen(team: Team) -> int | None:
        known = (printed.get(team_key(name)) for name in (team.name, *stated_names(team.name, renamed)))
        return team.lancers[0].number if "number" in team.lancers[0].source.keys else next(filter(None, known), None)

    numbers = numbered([chosen(each.team) for each in teams], retired=set(printed.values()))
    lancers = (
        each.team.lancers[0]._replace(number=number, name=each.team.name)
        for each, number in zip(teams, numbers, strict=True)
    )
    return [
        ListedTeam(replace(team, starters=(lancer,), is_one_lancer=True), look._replace(name=""))
        for (team, look), lancer in zip(teams, lancers, strict=True)
    ]
