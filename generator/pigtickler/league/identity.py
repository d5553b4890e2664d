"""Which team in the league file is which team in the record, when names have come, gone and changed."""

from collections.abc import Collection, Sequence
from itertools import product
from typing import NamedTuple

from pigtickler.core.matching import team_key
from pigtickler.league.record import RecordedTeam


class Identities(NamedTuple):
    listed: list[RecordedTeam | None]  # for each name in the league file
    unlisted: list[RecordedTeam]  # printed, and no longer in the list


def identify(
    names: Sequence[str], recorded: Sequence[RecordedTeam], in_other_keys: Collection[str], latecomers: Collection[str]
) -> Identities:
    """A name that changes in place is a renaming, unless another key still uses the old one or brings in the new."""
    keys, others, late = list(map(team_key, names)), set(map(team_key, in_other_keys)), set(map(team_key, latecomers))
    by_key = {team_key(_name_in_use(team, {*keys, *others})): team for team in recorded}
    old_keys = [key for key, team in by_key.items() if team.last_round is None]
    listed = [by_key.pop(key, None) for key in keys]
    for is_in_place in (_has_same_neighbours, _has_same_position):
        for index, old_index in product(range(len(keys)), range(len(old_keys))):
            old = by_key.get(old_keys[old_index])
            if listed[index] or old is None or old_keys[old_index] in others:
                continue
            came_late = old.first_round or old.replaces
            if (came_late or keys[index] not in late) and is_in_place(keys, index, old_keys, old_index):
                listed[index] = by_key.pop(old_keys[old_index])
    return Identities(listed, list(by_key.values()))


def unlisted_name(team: RecordedTeam, in_other_keys: Collection[str]) -> str:
    return _name_in_use(team, set(map(team_key, in_other_keys)))


def _name_in_use(team: RecordedTeam, keys: Collection[str]) -> str:
    """Using a former name again takes the renaming back, as when it was meant to be a replacement."""
    return next((name for name in team.former_names if team_key(name) in keys), team.name)


def _has_same_neighbours(new: Sequence[str], index: int, old: Sequence[str], old_index: int) -> bool:
    before, after = (["", *new, ""][index + step] == ["", *old, ""][old_index + step] for step in (0, 2))
    return before and after


def _has_same_position(new: Sequence[str], index: int, old: Sequence[str], old_index: int) -> bool:
    return index == old_index
