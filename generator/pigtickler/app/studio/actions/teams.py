"""Teams and their lancers: pasted, taken from spreadsheets, renamed and replaced."""

import os
import re
from pathlib import Path

from pigtickler.app.studio.actions.values import top_of
from pigtickler.app.yaml_files.settings import Setting
from pigtickler.app.yaml_files.team_names import rename_in_league
from pigtickler.core import limits
from pigtickler.core.file_kinds import record_path
from pigtickler.core.matching import team_key
from pigtickler.core.problems import Place, Report
from pigtickler.core.words import counted, listed, sentences
from pigtickler.formats.league.heats import ENTERED_LANCERS, ONLY_FOR_HEATS, ONLY_FOR_TEAMS
from pigtickler.formats.match.file import MatchFile
from pigtickler.formats.match.lancers import lancers_of
from pigtickler.formats.match.teams import teams_of
from pigtickler.game.teams import UNDRESSED, Lancer, Team
from pigtickler.league.entrants.as_written import TeamName
from pigtickler.league.entrants.teams import Entrant, Entrants
from pigtickler.league.league import Format
from pigtickler.storage.loader import Loader, is_spreadsheet
from pigtickler.storage.nodes import Scalar
from pigtickler.storage.text import tidy
from pigtickler.storage.yaml_edits import Data, as_text, given, yaml_text
from pigtickler.storage.yaml_reader import parse_yaml

_LIST_MARK = re.compile(r"^(\d{1,3}[.)]|[-•*])\s+")


def names_in(pasted: str) -> list[str]:
    """Names are one to a line, or have commas between them; numbers and bullets before them are dropped."""
    lines = pasted.strip().splitlines()
    parts = lines if len(lines) > 1 else re.split(r"[,;\t]", pasted)
    return [name for part in parts if (name := tidy(_LIST_MARK.sub("", part.strip())))][: limits.LANCERS + 1]


def paste(setting: Setting, form: dict[str, Data]) -> str | None:
    """Into a list, or a team's two lists. Places with no name are filled first, `from` the one that he is in."""
    names = names_in(form["names"])
    lists = [setting] if setting.in_full.item else [setting["starters"], setting["substitutes"]]
    rows = [item for each in lists for item in each.items]
    first = next((index for index, item in enumerate(rows) if [*item.address, "name"] == form.get("from")), 0)
    for item in rows[first:]:
        if names and not item["name"].text:
            item.again()["name"].set(names.pop(0))
    last = lists[-1].again()
    if len(names) > 20:
        last.set([*last.as_list(), *names])
    else:
        for name in names:
            last.again().append(name)
    has_columns = "\n" in form["names"].strip() and re.search(r"\w\t+\w", form["names"])
    return "The columns of each row were joined into one name." if has_columns else None


def _lancer_keys(lancer: Lancer, setting: Setting) -> Data:
    portrait = lancer.portrait and lancer.portrait.stored
    keys = given(
        name=lancer.name,
        number=lancer.number if "number" in lancer.source.keys else None,
        star=lancer.star,
        mount=lancer.mount if "mount" in lancer.source.keys else None,
        player=lancer.player,
        portrait=setting.path_to(portrait) if isinstance(portrait, Path) else None,
        first_round=lancer.first_round if lancer.first_round > 1 else None,
    )
    return lancer.name if list(keys) == ["name"] else as_text(keys)


def _squad_keys(team: Team, setting: Setting) -> dict[str, Data]:
    lists = {"starters": team.starters, "substitutes": team.substitutes}
    return {name: [_lancer_keys(each, setting) for each in lists[name]] for name in lists if not team.bare}


def _read_teams(keys: Data, setting: Setting, loader: Loader) -> tuple[Team, ...]:
    teams = teams_of(
        MatchFile.read(parse_yaml(yaml_text({"teams": keys}), setting.file, Report()), loader).teams or [], loader
    )
    loader.require_no_errors()
    return teams


def take_roster(setting: Setting, name: str) -> str:
    """Copies a spreadsheet's lancers into a team: those of one just added, or of the one that it names."""
    setting, loader = setting.opened, setting.drafts.loader()
    roster = setting.path_of(name) if name else setting["roster"].text
    [team] = _read_teams([{"name": setting["name"].text or "Team", "roster": roster}], setting, loader)
    setting.set_each({"roster": "", **_squad_keys(team, setting)})
    return _not_taken(setting, loader)


def _not_taken(setting: Setting, loader: Loader) -> str:
    """Names the rows and columns of a sheet that were left out."""
    return sentences(*loader.notes).replace(f"{setting.drafts.folder.root}{os.sep}", "")


def take_sign_up(setting: Setting, name: str) -> str:
    take, loader = _take_lancers if setting.key == "lancers" else _take_teams, setting.drafts.loader()
    news = take(setting, setting.path_of(name) if name else setting.text, is_spreadsheet(Path(setting.text)), loader)
    return sentences(news, _not_taken(setting, loader))


def _take_teams(setting: Setting, sheet: str, is_sheet: bool, loader: Loader) -> str:
    """Adds a sign-up sheet's teams to those that are listed, and brings the lancers of the others up to date."""
    places = {} if is_sheet else {team_key(team["name"].text): index for index, team in enumerate(setting.items)}
    teams = _read_teams(sheet, setting, loader)
    new = [team for team in teams if team_key(team.name) not in places]
    written = [{"name": team.name, **_squad_keys(team, setting)} for team in new]
    if not places:
        setting.set(written)
    for keys in written if places else ():
        setting.again().append(keys)
    known = (team for team in teams if team not in new and any(each.name for each in team.lancers))
    updated = [
        team.name for team in known if _update_lancers(setting.again()[places[team_key(team.name)]].opened, team)
    ]
    lancers = sum(bool(each.name) for team in new for each in team.lancers)
    news = f"Added {counted(len(new), 'team')} and {counted(lancers, 'named lancer')}."
    if updated:
        return f"{news if new else ''} Changed the lancers of {listed(updated)}.".strip()
    return news if lancers or len(new) < len(teams) else f"{news} The sheet has no column of lancers’ names."


def _take_lancers(setting: Setting, sheet: str, is_in_its_place: bool, loader: Loader) -> str:
    """Adds those of a sign-up sheet who are not yet in a league of heats."""
    entered = ENTERED_LANCERS.read(Scalar(sheet, Place(str(setting.file))), loader)
    loader.require_no_errors()
    lancers = lancers_of([shape for team in entered if team for shape in team.starters or ()])
    listed_now = [] if is_in_its_place else setting.as_list()
    known = {team_key(each["name"].text) for each in setting.items[: len(listed_now)]}
    new = [_lancer_keys(each, setting) for each in lancers if team_key(each.name) not in known]
    setting.set([*listed_now, *new])
    return f"Added {counted(len(new), 'lancer')}."


def _update_lancers(setting: Setting, team: Team) -> bool:
    """Each keeps whatever he has been given here, such as a portrait. Gives whether anything has changed."""
    squad = _squad_keys(team, setting)
    before = {team_key(each["name"].text): each for name in squad for each in setting[name].items}

    def merged(keys: Data) -> Data:
        new = {"name": keys} if isinstance(keys, str) else keys
        old = before.get(team_key(new.get("name", "")))
        return keys if old is None else old.value if new.items() <= old.as_mapping().items() else old.as_mapping() | new

    after = {name: list(map(merged, lancers)) for name, lancers in squad.items()}
    if all(setting[name].as_list() == after[name] for name in after):
        return False
    setting.set_each({"roster": "", **after})
    return True


def rename_team(setting: Setting, name: str) -> None:
    """In a league, the team is renamed everywhere that it is named."""
    assert setting.parent and setting.parent.parent
    old, league = setting["name"].text, setting.parent.parent
    if team_key(name) != team_key(old):
        _require_free(name, setting.parent)
    is_stated = bool(old) and (os.path.lexists(record_path(league.file)) or "roster" in setting.as_mapping())
    setting["name"].set(name)
    rename_in_league(league.again(), old, name, is_stated)


def replace_team(league: Setting, form: dict[str, str]) -> None:
    _require_free(name := tidy(form["name"]), league["teams"])
    league["teams"].append(name)
    league.again()["replaces"][name].set(form["old"])


def set_teams(setting: Setting, typed: str) -> None:
    """Names with commas between them, where a team's own name may have a comma too."""
    teams = top_of(setting)["teams"].items
    entrants = Entrants([Entrant(Team(each["name"].text, UNDRESSED, ()), None, is_listed=True) for each in teams])
    parts = [TeamName(tidy(part), Place("")) for part in typed.split(",") if part.strip()]
    setting.set([each.text for each in entrants.rejoined(parts)] or "")


def choose_schedule(setting: Setting, schedule: str) -> None:
    """Between heats and any other, the names are kept as those of lancers or of teams, and what cannot apply goes."""
    league, to_heats = top_of(setting), schedule == Format.HEATS
    was_heats = setting.says(Format.HEATS)
    setting.set(schedule)
    if to_heats is was_heats:
        return
    old, new = ("teams", "lancers") if to_heats else ("lancers", "teams")
    listed_before = league.again()[old]
    names = [name for each in listed_before.items if (name := each["name"].text)]
    league.again()[new].put(listed_before.text if is_spreadsheet(Path(listed_before.text)) else names)
    others = ONLY_FOR_TEAMS if to_heats else ONLY_FOR_HEATS
    for key in (*others, "points", "scenarios", "round_scenarios", "playoffs", "rounds"):
        league.again()[key].remove()


def _require_free(name: str, teams: Setting) -> None:
    noun = teams.key.removesuffix("s")
    if not name.strip():
        teams.refuse(f"A {noun} needs a name.", "type one.")
    if any(team_key(each["name"].text) == team_key(name) for each in teams.items):
        teams.refuse(f"There is already a {noun} called {name}.", "choose another name.")
