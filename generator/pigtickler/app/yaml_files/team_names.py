"""The keys of a league that name its teams."""

from collections.abc import Callable
from itertools import pairwise, takewhile

from pigtickler.app.yaml_files.settings import Setting
from pigtickler.core.matching import team_key
from pigtickler.core.problems import BUILT_IN
from pigtickler.league.entrants.as_written import TeamName
from pigtickler.league.entrants.identity import stated_names
from pigtickler.storage.yaml_edits import Data

_BY_TEAM = ("joined", "withdrawn", "deductions", "walkovers", "replaces")  # a league's keys that name its teams


def rename_in_league(league: Setting, old: str, new: str, is_stated: bool) -> None:
    """Renames a team in every key but `teams`. If it `is_stated`, `renamed` says so."""

    def renamed(value: Data) -> Data:
        if isinstance(value, str):
            return new if team_key(value) == team_key(old) else value
        return list(map(renamed, value))

    for key in _BY_TEAM:
        before = (here := league.again()[key]).as_mapping()
        after = {renamed(team): renamed(value) if key == "replaces" else value for team, value in before.items()}
        if after != before:
            here.set(after)
    change_lists_of_teams(league, renamed, old)
    stated = (here := league.again()["renamed"]).as_mapping()
    pairs = {TeamName(now, BUILT_IN.place): TeamName(was, BUILT_IN.place) for now, was in stated.items()}
    earlier = stated_names(old, pairs)
    names = [*takewhile(lambda name: team_key(name) != team_key(new), [*earlier, old] if is_stated else earlier), new]
    others = {now: was for now, was in stated.items() if team_key(now) not in map(team_key, (*earlier, old))}
    others = {now: was for now, was in others.items() if team_key(was) not in map(team_key, (old, new))}  # in use again
    if (after := others | {now: was for was, now in pairwise(names)}) != stated:
        here.set(after)


def change_lists_of_teams(league: Setting, change: Callable[[list[Data]], list[Data]], *names: str) -> None:
    """Changes each group, and each list of those to keep apart. `names` are of teams that have just left `teams`."""
    apart = league.again()["keep_apart"]
    teams = {team_key(each["name"].text) for each in league.again()["teams"].items} | set(map(team_key, names))
    is_one = all(isinstance(each, str) and ("," not in each or team_key(each) in teams) for each in apart.as_list())
    addresses = [("groups", name) for name in league.again()["groups"].as_mapping()]
    for address in (*addresses, *([("keep_apart",)] if is_one else [each.address for each in apart.items])):
        if (after := change((here := league.again().at(address)).as_list())) != here.as_list():
            here.set(after)
