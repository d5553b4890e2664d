"""What an organiser is told about a season: what has changed, and what to do next."""

from collections.abc import Collection, Iterable, Iterator
from pathlib import Path

from pigtickler.core.language import ENGLISH
from pigtickler.core.words import counted, dotted, listed, long_date, quoted
from pigtickler.game.teams import Team
from pigtickler.league.league import Format
from pigtickler.league.record.changes import Change, Listing
from pigtickler.league.rounds import Round
from pigtickler.league.season import Season
from pigtickler.wording.fixtures import fixture_line
from pigtickler.wording.league import round_name, stage_name
from pigtickler.wording.standings import crowned


def renamed(old: str, team: Team) -> str:
    return f"{old} is now {team.name}, with the same fixtures and the same look."


def joins(team: Team, season: Season) -> str:
    league, number = season.league, season.league.first_round(team)
    choice = f"To choose the round yourself, use joined: {{{team.name}: {number}}}"
    if league.heats:
        return f"{team.name} is new, and rides from round {number}. {choice}"
    if team in league.replaces:
        return f"{team.name} takes over from {league.replaces[team].name} in round {number}. {choice}"
    if league.swiss or any(team in each.teams for round_ in season.rounds for each in round_.fixtures):
        return f"{team.name} is new, and joins in round {number} of {len(season.league_rounds)}. {choice}"
    return f"{team.name} is new, but the draw has no place left for it. It can take one over, with replaces."


def changed(changes: Iterable[Change]) -> Iterator[str]:
    changes = list(changes)
    redrawn = {
        each.round.number: each.round
        for pair in changes
        for each in pair
        if each and each.fixture.heat and not all(pair)
    }
    yield from (f"  {_title(redrawn[number])}: the heats are drawn again." for number in sorted(redrawn))
    for before, after in changes:
        if any(each and each.round.number in redrawn for each in (before, after)):
            continue
        if before and after and {*map(_name, before.fixture.teams)} != {*map(_name, after.fixture.teams)}:
            yield f"  {before.fixture}: now {after.fixture}, in {_title(after.round)}."
        elif before and after:
            when = f", {_title(after.round)}" if _title(before.round) == _title(after.round) else ""
            yield f"  {before.fixture}{when}: {_difference(before, after)}."
        elif before:
            yield f"  {before.fixture}: no longer in {_title(before.round)}."
        elif after:
            line = fixture_line(ENGLISH, *after)
            terms = dotted(_title(after.round), line.day and long_date(line.day), line.where)
            yield f"  {after.fixture}: new, in {terms}."


def stages_moved(before: Season, after: Season) -> Iterator[str]:
    """Play-off rounds that have no fixtures yet, and so are in no list of changes."""
    earlier = {round_.stage: round_ for round_ in before.rounds if round_.stage}
    for now in after.rounds:
        if now.fixtures or not (was := now.stage and earlier.get(now.stage)):
            continue
        if was.day and now.day and was.day != now.day:
            yield f"  {_title(now)}: was {long_date(was.day)}; now {long_date(now.day)}."
        if was.scenario.name != now.scenario.name:
            yield f"  {_title(now)}: was {was.scenario.name}; now {now.scenario.name}."


def about_the_play_offs(season: Season) -> Iterator[str]:
    """Says where the play-offs' places are not simply the table's."""
    if (unlucky := season.level_with_a_qualifier) and season.league.heats:
        yield (
            f"There is a tie for the last place in the final, which the order of lancers settles. "
            f"Left out: {listed(map(_name, unlucky))}."
        )
    elif unlucky:
        yield (
            f"Left out of the play-offs only by the order of the teams, being level on every tie-break: "
            f"{listed(map(_name, unlucky))}. To settle it another way, add a tie-break before they begin."
        )
    if teams := season.schedule.left_out():
        names = listed(map(_name, teams))
        yield f"The table now has {names} in the play-offs. They have begun, so their places stand."


def moved_by_rows(season: Season) -> Iterator[str]:
    for round_ in season.rounds:
        for match in round_.to_play:
            if match.source and round_.is_moved(match):
                line, row = fixture_line(ENGLISH, round_, match), match.source.place
                yield f"Row {row.line} of {row.file} moves {match} to {dotted(line.other_day, line.where)}."


def redraw_saves(nights: int, file: Path) -> str:
    return f"Pairing what is left afresh would save {counted(nights, 'night')}: {_command('league redraw', file)}"


def redraw_differs(number: int, file: Path) -> str:
    return (
        f"Round {number} keeps its pairings, but would be paired differently today: {_command('league redraw', file)}"
    )


def certificates_wait(season: Season) -> Iterator[str]:
    if season.champions and not season.is_decided:
        waiting = [
            f"{match} ({fixture_line(ENGLISH, each, match).name})" for each in season.rounds for match in each.to_play
        ]
        yield f"The certificates are waiting for the result of {listed(waiting[:5])}."


def next_step(season: Season, file: Path, printed: Collection[int] = ()) -> str:
    """`printed` has the rounds that have just been."""
    enter, nouns = f"{_command('league result', file)} HOME AWAY 10-7", ("match", "matches")
    if season.league.heats:
        enter, nouns = f"{_command('league heat', file)} NAME=RUMPS ...", ("heat", "heats")
    if season.champions:
        return crowned(ENGLISH, season)
    if (round_ := season.next_round) is None:
        waiting = [match for each in season.rounds for match in each.to_play]
        if waiting:
            return f"Still to play: {listed(waiting[:5])}{' and more' if waiting[5:] else ''}. Then: {enter}"
        is_endless = season.league.schedule is Format.MANUAL and not (season.league.rounds or season.stages)
        to_crown = f" When the season is over, add rounds: {len(season.rounds)} to crown its champions."
        return "Every match so far has been played." + (to_crown if is_endless else "")
    if not (round_.printed or round_.begun or round_.number in printed):
        return f"Next to print: {_title(round_)}. Run: {_command('build', file)}"
    left = sum(not match.postponed for match in round_.to_play)
    to_play = f"{_title(round_)}: {counted(left, *nouns)} to play."
    if round_.begun or round_.number in printed:
        return f"{to_play} Enter each with: {enter}"
    return f"{to_play} To see what to print, run: {_command('build', file)}"


def progress(round_: Round) -> str:
    left, matches = len(round_.to_play), len(round_.matches)
    if not left:
        return "played" if round_.fixtures else "to be paired"
    if all(match.postponed for match in round_.to_play):
        return f"{left} postponed"
    return f"{matches - left} of {matches} in" if round_.begun else "to play"


def outline(season: Season) -> str:
    """How long it will be, for whoever is setting it up."""
    stages = [stage_name(ENGLISH, each.stage, in_a_sentence=True) for each in season.rounds if each.stage]
    parts = [counted(len(season.league_rounds), "league round")] * bool(season.league_rounds)
    words = f"It has {counted(len(season.rounds), 'round')}"
    words += f": {listed([*parts, *(f'the {stage}' for stage in stages)])}." if stages else "."
    if season.league.calendar.one_day:
        words += f" That takes {counted(season.times_needed, 'starting time')}."
    return words


def _title(round_: Round) -> str:
    return round_name(ENGLISH, round_)


def _name(team: Team) -> str:
    return team.name


def _command(words: str, file: Path) -> str:
    return f"pigtickler {words} {quoted(file)}"


def _difference(before: Listing, after: Listing) -> str:
    was, now = _terms(before, after), _terms(after, before)
    if not (was or now):
        return f"the rules of {after.round.scenario.name} have changed"
    return "; ".join(filter(None, [was and f"was {was}", now and f"now {now}"]))


def _terms(listing: Listing, other: Listing) -> str:
    """The terms in which the two differ."""

    def parts(each: Listing) -> list[str]:
        line = fixture_line(ENGLISH, each.round, each.fixture)
        day = long_date(line.day) if line.day else "undated"
        return [_title(each.round), day, line.where or "void", each.round.scenario.name, line.sides]

    mine, theirs = parts(listing), parts(other)
    return ", ".join(part for part, same in zip(mine, theirs, strict=True) if part and part != same)
