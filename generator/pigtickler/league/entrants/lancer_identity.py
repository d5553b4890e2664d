"""Which lancer in a team's list is which printed one. He keeps his number, and so his rumps, damage and death."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from pigtickler.core.codes import Code
from pigtickler.core.matching import team_key
from pigtickler.core.problems import Place, Problem, Report
from pigtickler.core.words import listed
from pigtickler.game.teams import Lancer, Team, numbered
from pigtickler.league.record.contents import RecordedTeam


class Mention(NamedTuple):
    """A place where the results name a lancer."""

    number: int
    is_by_number: bool
    place: Place


Mentions = Callable[[Sequence[str], Team], Sequence[Mention]]  # from all of a team's names, and its lancers


def as_printed(team: Team, recorded: RecordedTeam, mentions: Mentions, report: Report) -> Team:
    printed = [*recorded.lancers, *recorded.former_lancers]
    if team.unreadable:
        return team
    left = list(printed)
    known = [_take(lancer, left) for lancer in team.lancers]
    pairs = list(zip(team.lancers, known, strict=True))
    renumbered = [(now, was) for now, was in pairs if was and _has_own(now, "number") and now.number != was.number]
    then = replace(team, starters=tuple(printed), substitutes=())
    history = mentions((*recorded.names, team.name), then) if left or renumbered else ()
    gone = [lancer for lancer in left if any(each.number == lancer.number for each in history)]

    if in_doubt := [lancer for lancer in gone if lancer in recorded.lancers]:
        new = (now for now, was in pairs if now.name and not was and not _has_own(now, "first_round"))
        report.add(_renamed_or_new(lancer, team, in_doubt) for lancer in new)
    own = {now.number: now for now in team.lancers if _has_own(now, "number")}
    displaced = [(own[was.number], was) for was in gone if was.number in own and not in_doubt]
    for now, was in (*renumbered, *displaced):
        if row := next((each.place for each in history if each.number == was.number and each.is_by_number), None):
            message = f"Row {row.line} of the results has {was.name} as number {was.number}, so he has to keep it."
            report.error(Code.BAD_VALUE, now.source.at("number"), message, "write his name there instead.")

    kept = [was.number if was and was.number not in own else None for was in known]
    chosen = [now.number if _has_own(now, "number") else number for now, number in zip(team.lancers, kept, strict=True)]
    numbers = numbered(chosen, retired=[lancer.number for lancer in gone])
    lancers = tuple(
        now._replace(number=number, former_names=_former_names(now, was))
        for (now, was), number in zip(pairs, numbers, strict=True)
    )
    spare = iter(numbered([None] * len(gone), retired=[*numbers, *(each.number for each in gone)]))
    former = tuple(each._replace(number=next(spare)) if each.number in own else each for each in gone)
    cut = len(team.starters)
    return replace(team, starters=lancers[:cut], substitutes=lancers[cut:], former_lancers=former)


def _take(lancer: Lancer, printed: list[Lancer]) -> Lancer | None:
    """Where two lancers have one name, the number decides."""
    for name in map(team_key, filter(None, (*lancer.former_names, lancer.name))):
        called = [each for each in printed if team_key(each.name) == name]
        if called := called or [each for each in printed if name in map(team_key, each.former_names)]:
            is_numbered = _has_own(lancer, "number")
            printed.remove(found := min(called, key=lambda each: is_numbered and each.number != lancer.number))
            return found
    return None


def _former_names(now: Lancer, was: Lancer | None) -> tuple[str, ...]:
    names = {team_key(name): name for name in (*((*was.former_names, was.name) if was else ()), *now.former_names)}
    return tuple(name for key, name in names.items() if key != team_key(now.name))


def _has_own(lancer: Lancer, key: str) -> bool:
    return key in lancer.source.keys


def _renamed_or_new(lancer: Lancer, team: Team, gone: Sequence[Lancer]) -> Problem:
    names = listed(each.name for each in gone)
    message = f"{lancer.name} is a new name in {team.name}, and the results have {names}, who is no longer there."
    fix = f"if he is the same man, give him formerly: {gone[0].name}. If he is a recruit, give him his first_round."
    return Problem(Code.RENAMED_OR_NEW, lancer.source.at("name"), message, fix, facts={"lancer": lancer.name})
