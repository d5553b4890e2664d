"""Which team in the league file is which team in the record. Where points hang on it, that is never guessed."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import product
from typing import NamedTuple

from pigtickler.core.codes import Code
from pigtickler.core.matching import team_key
from pigtickler.core.problems import Problem, Report
from pigtickler.core.words import listed
from pigtickler.league.entrants.as_written import TeamName, WrittenLeague
from pigtickler.league.record.contents import RecordedTeam


class Identities(NamedTuple):
    listed: list[RecordedTeam | None]  # for each team in the league file
    unlisted: list[RecordedTeam]  # printed, and no longer in the list


def stated_names(name: str, renamed: Mapping[TeamName, TeamName]) -> list[str]:
    """The names that `renamed` says a team has had before this one, the oldest first."""
    before = {team_key(new.text): old.text for new, old in renamed.items()}
    names = [name]
    while old := before.pop(team_key(names[0]), None):
        names.insert(0, old)
    return names[:-1]


def without_old_renamings(written: WrittenLeague, recorded: Sequence[RecordedTeam]) -> WrittenLeague:
    """A renaming that the record has is only history, once its old name is back in `teams`."""
    known = {team_key(name) for team in recorded for name in team.names}
    listed_now = {team_key(each.team.name) for each in written.teams}
    pairs = written.renamed.items()
    return written._replace(
        renamed={
            new: old for new, old in pairs if not (team_key(new.text) in known and team_key(old.text) in listed_now)
        }
    )


def with_names_freed(
    recorded: Sequence[RecordedTeam], written: WrittenLeague, in_rows: Collection[str]
) -> list[RecordedTeam]:
    """Another team may take a former name, once no row uses it."""
    listed_now = {team_key(each.team.name) for each in written.teams}
    goes_on = listed_now.union(team_key(old.text) for old in written.renamed.values())
    free = listed_now.difference(in_rows)
    is_renamed_back = {team_key(old.text) for new, old in written.renamed.items() if team_key(new.text) in free}
    return [team.without_names(free) if team_key(team.name) in goes_on - is_renamed_back else team for team in recorded]


def identify(
    written: WrittenLeague, recorded: Sequence[RecordedTeam], with_results: Collection[str], report: Report
) -> Identities:
    """`with_results` has the keys of the names that a result depends on."""
    names = [TeamName(each.team.name, each.team.source.at("name")) for each in written.teams]
    keys, late = [team_key(name.text) for name in names], set(map(team_key, written.latecomers))
    replaced = {team_key(old.text) for old in written.replaces.values()}
    left, found = list(recorded), dict[int, RecordedTeam]()

    def has_result(team: RecordedTeam) -> bool:
        return any(team_key(name) in with_results for name in team.names)

    def match(index: int, known: RecordedTeam | None) -> None:
        if known in left and index not in found:
            found[index] = left.pop(left.index(known))

    by_name = {team_key(name): team for team in recorded for name in team.former_names}
    by_name |= {team_key(team.name): team for team in recorded}
    for index, name in enumerate(names):
        for old in stated_names(name.text, written.renamed):
            match(index, by_name.get(team_key(old)))
    # A team that is said to replace one of its own former names was never renamed.
    for index, known in ((index, by_name[key]) for index, key in enumerate(keys) if key in by_name):
        present, is_former = team_key(known.name), keys[index] != team_key(known.name)
        if is_former and present in keys and present not in late:
            report.add([name_in_use(names[index], known.name)] if has_result(known) else [])
        elif is_former or replaced.isdisjoint(map(team_key, known.former_names)) or present not in late:
            match(index, known)

    gone = [team for team in left if team.last_round is None and replaced.isdisjoint(map(team_key, team.names))]
    stated = late | {team_key(new.text) for new in written.renamed}
    come = [index for index, key in enumerate(keys) if index not in found and key not in stated | by_name.keys()]
    if in_doubt := [team.name for team in gone if has_result(team)]:
        report.add(renamed_or_new(names[index], in_doubt, written.settings.heats) for index in come)
    # With no result, it makes no difference whether a name that changes in place is the same team's.
    old_keys = [team_key(team.name) for team in recorded]
    for is_in_place, index, team in product((_has_same_neighbours, _has_same_position), come, gone):
        if not _is_mentioned(team.names, written) and is_in_place(keys, index, old_keys, recorded.index(team)):
            match(index, team)
    return Identities([found.get(index) for index in range(len(keys))], left)


def renamed_or_new(new: TeamName, gone: Sequence[str], is_a_lancer: bool) -> Problem:
    key, have = "lancers" if is_a_lancer else "teams", "have" if gone[1:] else "has"
    message = f"{new.text} is a new name, and {listed(gone)} {have} results and no place in {key}."
    pair, joined = f"{{{_as_key(new.text)}: {_as_key(gone[0])}}}", f"{{{_as_key(new.text)}: N}}"
    fix = (
        f"add a line. If it is the same team, renamed: {pair}. If it takes over the fixtures, replaces: {pair}. "
        f"If it is a latecomer, joined: {joined}, with its first round."
    )
    if is_a_lancer:
        fix = (
            f"add a line. If he is the same man, renamed: {pair}. If he is new, joined: {joined}, with his first round."
        )
    return Problem(Code.RENAMED_OR_NEW, new.place, message, fix, facts={"team": new.text})


def renaming_problems(written: WrittenLeague) -> Iterator[Problem]:
    names = [each.team.name for each in written.teams]
    in_use, former = set(map(team_key, names)), [team_key(old.text) for old in written.renamed.values()]
    for new, old in written.renamed.items():
        if team_key(new.text) not in (*in_use, *former):
            fix = "give the new name first, as it is in teams, and then the old one."
            yield Problem(Code.UNKNOWN_TEAM, new.place, f"{new.text} is not a team of this league.", fix)
        elif team_key(old.text) in in_use or former.count(team_key(old.text)) > 1:
            message = f"{old.text} cannot be the former name of {new.text} and the name of another team too."
            yield Problem(Code.BAD_VALUE, old.place, message, "take this pair out of renamed.")


def unlisted_name(team: RecordedTeam, written: WrittenLeague) -> str:
    """Another key may use a former name, as when a renaming was meant to be a replacement."""
    return next((name for name in team.former_names if _is_mentioned([name], written)), team.name)


def _is_mentioned(names: Sequence[str], written: WrittenLeague) -> bool:
    return not set(map(team_key, names)).isdisjoint(map(team_key, written.mentioned))


def name_in_use(name: TeamName, holder: str) -> Problem:
    message = f"{name.text} is a former name of {holder}, and rows of the results still have it."
    fix = (
        f"choose another name; or first change {name.text} to {holder} in every row of the results that means {holder}."
    )
    return Problem(Code.RENAMED_OR_NEW, name.place, message, fix, facts={"holder": holder})


def _as_key(name: str) -> str:
    """A name as it has to be typed inside braces."""
    is_plain = name[0].isalnum() and not set(name) & set(",:#[]{}?")
    return name if is_plain else "'{}'".format(name.replace("'", "''"))


def _has_same_neighbours(new: Sequence[str], index: int, old: Sequence[str], old_index: int) -> bool:
    before, after = (["", *new, ""][index + step] == ["", *old, ""][old_index + step] for step in (0, 2))
    return before and after


def _has_same_position(new: Sequence[str], index: int, old: Sequence[str], old_index: int) -> bool:
    return index == old_index
