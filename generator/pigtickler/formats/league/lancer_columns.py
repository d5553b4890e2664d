"""The cells that name lancers: `Ashby 4, Blythe`, each by his name or his number."""

import re
from collections.abc import Iterator
from enum import StrEnum

from pigtickler.core.codes import Code
from pigtickler.core.matching import nearest, team_key
from pigtickler.core.problems import Problem, Report, warning
from pigtickler.core.words import shortened
from pigtickler.game.tables import WRECKED
from pigtickler.game.teams import Lancer, Team
from pigtickler.league.entrants.lancer_identity import Mention
from pigtickler.league.fixture import LancerResult
from pigtickler.storage.nodes import Scalar, keyword
from pigtickler.storage.text import bare

_BETWEEN = re.compile(r"[,;&\n]| and ")
_COUNTED = re.compile(r"(.+?)(?: x ?| ?[×:] ?| \(?| ?\()(\d{1,4})\)?")
_NOBODY = ("", "none", "nobody", "n/a")


class Tally(StrEnum):
    SCORERS = "scorers"
    DEAD = "dead"
    DAMAGE = "damage"


def lancer_results(
    cell: Scalar, tally: Tally, team: Team, report: Report, must_be_right: bool, is_old: bool
) -> Iterator[LancerResult]:
    """A cell `must_be_right` if later matches depend on it. Otherwise what cannot be read is passed over.

    A name that is nearly a lancer's would rob him, so it is an error too, unless the result `is_old`.
    """

    def unread(code: Code, message: str, fix: str, is_a_slip: bool = False) -> None:
        passed_over = warning(code, cell.place, f"{message} It is passed over.", fix)
        report.add([Problem(code, cell.place, message, fix) if must_be_right or is_a_slip else passed_over])

    if cell.broken:
        unread(Code.BAD_VALUE, f"This cell holds {cell.text}.", "type the names in.")
        return
    for entry in _entries(cell.text, team):
        name, count = _name_and_count(entry, team)
        if len(found := _called(team, name)) != 1:
            close = None if found else nearest(shortened(name), [lancer.label for lancer in team.lancers])
            unread(Code.UNKNOWN_LANCER, *_not_found(name, team, close), is_a_slip=bool(close and not is_old))
            continue
        [lancer] = found
        if tally is Tally.DAMAGE and count >= WRECKED:
            message = f"{count} damage retires {lancer.label}. He is taken to start his next match on {WRECKED - 1}."
            report.warn(Code.BAD_VALUE, cell.place, message, "give the damage that he is to carry over.")
        rumps, damage = count if tally is Tally.SCORERS else 0, min(count, WRECKED - 1) if tally is Tally.DAMAGE else 0
        yield LancerResult(team, lancer, cell.place, rumps, tally is Tally.DEAD, damage)


def mentions(cell: Scalar, team: Team) -> Iterator[Mention]:
    for entry in _entries(cell.text, team):
        name, _ = _name_and_count(entry, team)
        for lancer in _called(team, name):
            by_number = team_key(name) not in map(team_key, (lancer.name, *lancer.former_names))
            yield Mention(lancer.number, by_number, cell.place)


def strangers(text: str, team: Team) -> list[str]:
    """The entries that name nobody for certain."""
    return [entry for entry in _entries(text, team) if len(_called(team, _name_and_count(entry, team)[0])) != 1]


def with_new_name(text: str, team: Team, lancer: Lancer, new: str) -> str:
    """Renames a lancer in a cell's text, which stays the same if it does not have him by name."""
    names = set(map(team_key, (lancer.name, *lancer.former_names)))

    def renamed(entry: str) -> str:
        name, _ = _name_and_count(entry, team)
        return new + entry.removeprefix(name) if team_key(name) in names else entry

    entries = list(_entries(text, team))
    return text if entries == (now := list(map(renamed, entries))) else ", ".join(now)


def name_in_a_cell(lancer: Lancer, team: Team) -> str:
    """His number, if his name could be misread in a list."""
    is_alone = sum(team_key(each.name) == team_key(lancer.name) for each in team.lancers) == 1
    is_plain = lancer.name and not (_BETWEEN.search(lancer.name) or re.search(r"\d", lancer.name))
    return lancer.name if is_alone and is_plain else f"No.{lancer.number}"


def _name_and_count(entry: str, team: Team) -> tuple[str, int]:
    found = None if _called(team, entry) else _COUNTED.fullmatch(entry)
    return (found[1], int(found[2])) if found else (entry, 1)


def _entries(text: str, team: Team) -> Iterator[str]:
    """A name that has a comma of its own is put together again."""
    parts = [bare(part) for part in _BETWEEN.split(text)]
    while parts:
        entry = parts.pop(0)
        if parts:
            whole = f"{entry}, {parts[0]}"
            counted_whole = _COUNTED.fullmatch(whole)
            if _called(team, whole) or (counted_whole and _called(team, counted_whole[1])):
                entry = whole
                del parts[0]
        if keyword(entry) not in _NOBODY:
            yield entry


def _called(team: Team, name: str) -> list[Lancer]:
    key, everyone = team_key(name), team.lancers + team.former_lancers
    return (
        [lancer for lancer in everyone if key == team_key(lancer.label)]
        or [lancer for lancer in everyone if key in map(team_key, lancer.former_names)]
        or [lancer for lancer in everyone if key.removeprefix("#").removeprefix("no.") == str(lancer.number)]
    )


def _not_found(name: str, team: Team, close: str | None) -> tuple[str, str]:
    if _called(team, name):
        return f"{team.name} has two lancers called {name}.", "use his number."
    fix = "use a name or number from the team's list, as in Ashby 4, Blythe."
    if close:
        fix = f"did you mean {close}? If he is a guest, add him to the team as a recruit, with his first_round."
    return f'"{shortened(name)}" is not a lancer of {team.name}.', fix
