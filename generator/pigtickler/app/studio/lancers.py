"""In a league a lancer is his row on the screen, and keeps his number and his history whatever is done to it."""

from pigtickler.app.studio.previews import OpenFile
from pigtickler.app.yaml_files.settings import Setting
from pigtickler.core.matching import team_key
from pigtickler.storage.yaml_edits import Data, Route

_LISTS = ("starters", "substitutes")


def hold_lancers(top: Setting, action: str, address: Route, value: Data, reading: OpenFile) -> None:
    """Before a change to a team's lists, writes down whatever the record could not work out after it."""
    league, is_in_a_list = reading.league, address[:1] == ("teams",) and set(address[2:3]) & set(_LISTS)
    if not (league and is_in_a_list and reading.teams[int(address[1]) :]):
        return
    team = reading.teams[int(address[1])]
    rows = [item for name in _LISTS for item in top.at(address[:2])[name].items]
    matches = (match for round_ in league.season.rounds for match in round_.matches)
    in_results = {each.lancer.number for match in matches for each in match.lancer_results if each.team is team}
    if not in_results or len(rows) != len(team.lancers):
        return
    recorded = league.record.teams.get(team)
    names = {each.number: each.name or each.former_names[-1] for each in recorded.lancers} if recorded else {}
    for row, lancer in zip(rows, team.lancers, strict=True):
        name, has_history = names.get(lancer.number), lancer.number in in_results
        if name is None and has_history and (action, address) == ("remove", row.address):
            message = f"The results know {lancer.label} only by his number, which would pass to another."
            top.refuse(message, "clear what he did under “Scorers and casualties” first.")
        if name is None:
            row.again()["number"].set(str(lancer.number))
        elif has_history and address == (*row.address, "name"):
            is_known = team_key(str(value)) in map(team_key, names.values())
            row.again()["formerly"].set("" if is_known else name)
