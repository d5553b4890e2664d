"""Writes the record of what has been printed, as `record.py` reads it."""

from collections.abc import Mapping
from datetime import date, time

import yaml

from pigtickler.core.language import Phrase, Wording
from pigtickler.core.sent_events import SentEvent
from pigtickler.core.words import clock
from pigtickler.core.yaml_classes import as_plain_text
from pigtickler.formats.file_shape import VERSION
from pigtickler.formats.league.record import AS_THEY_ARE, IN_ENGLISH
from pigtickler.formats.league.scores import Score
from pigtickler.formats.scenario.writing import scenario_keys
from pigtickler.game.scenario import Scenario
from pigtickler.game.teams import Lancer, Team
from pigtickler.league.fixture import Fixture
from pigtickler.league.record.contents import Record, RecordedTeam
from pigtickler.league.record.paper import Held, Holdings, SectionKey
from pigtickler.league.rounds import Round
from pigtickler.storage.yaml_edits import given

_OPENING = (
    "# What has been printed. pigtickler keeps this file, so that no edit changes it: keep it with the league file.\n"
)


class _Lines(list[str]):
    """A list that is written one item to a line."""


class _Dumper(getattr(yaml, "CSafeDumper", yaml.SafeDumper)):  # type: ignore[misc]
    pass


_Dumper.add_representer(Phrase, as_plain_text)
_Dumper.add_representer(_Lines, lambda dumper, lines: dumper.represent_sequence("tag:yaml.org,2002:seq", lines, False))


def record_text(record: Record) -> bytes:
    scenarios: list[dict[str, object]] = []
    wordings: dict[Wording, int] = {}
    names = {team: each.name for team, each in record.teams.items()}

    def number_of(scenario: Scenario) -> int:
        if (keys := scenario_keys(scenario)) not in scenarios:
            scenarios.append(keys)
        return scenarios.index(keys) + 1

    def wording_numbers(round_: Round) -> list[int]:
        own = () if round_.wordings == IN_ENGLISH else round_.wordings
        return [wordings.setdefault(each, len(wordings) + 1) for each in own]

    def is_checked(fixture: Fixture) -> bool:
        return record.has_first_reading and fixture.played and (fixture.round, fixture.pairing) not in record.unchecked

    def round_keys(round_: Round) -> dict[str, object]:
        when = given(
            round=round_.number,
            stage=round_.stage and round_.stage.value,
            printed=None if round_.printed else False,
            worded=None if round_.wordings else False,
            date=_text(round_.day),
        )
        fixtures = [_fixture_keys(each, names) | given(checked=is_checked(each) or None) for each in round_.fixtures]
        return when | given(scenario=number_of(round_.scenario), wordings=wording_numbers(round_), fixtures=fixtures)

    whole_record = given(
        kind="record",
        version=VERSION,
        **{name: getattr(record, name) for name in AS_THEY_ARE},
        columns_accounted_for=None if record.has_first_reading else True,
        teams=list(map(_team_keys, record.teams.values())),
        dropped=list(record.dropped),
        to_print_again=list(record.to_print_again if record.paper.printed is None else ()),
        seeds=[names[team] for team in record.seeds],
        rounds=[round_keys(record.rounds[number]) for number in sorted(record.rounds)],
        dealt=list(map(number_of, record.dealt)),
        scenarios=scenarios,
        wordings=[given(language=key, texts=_Lines(map(" ".join, texts)) or None) for key, texts in wordings],
        sent=_Lines(map(_sent_text, record.sent)) or None,
        paper_is_known=record.paper.printed is not None or None,
        printed=_held_lines(record.paper.printed),
        listed=_held_lines(record.paper.listed),
        listed_after=record.paper.listed_after if record.paper.listed else None,
    )
    text = yaml.dump(
        whole_record, Dumper=_Dumper, sort_keys=False, allow_unicode=True, default_flow_style=None, width=200
    )
    return (_OPENING + text).encode()


def _held_lines(holdings: Holdings | None) -> _Lines | None:
    def line(key: SectionKey, held: Held) -> str:
        says, pieces = "+".join(sorted(held.says)), "+".join(held.pieces)
        return f"{key.name} {key.language} {key.round} {held.copies} +{says} +{pieces}"

    return _Lines(line(key, holdings[key]) for key in sorted(holdings)) if holdings else None


def _sent_text(event: SentEvent) -> str:
    uid, sequence, stamp, digest, day, title, audience = event
    return f"{uid} {sequence} {stamp:%Y%m%dT%H%M%S} {digest} {day} {'+'.join(audience)} {title}"


def _team_keys(team: RecordedTeam) -> dict[str, object]:
    _, colour, emblem, pattern, headgear = team.look
    return given(
        name=team.name,
        colour=colour and colour.hexadecimal,
        emblem=emblem if isinstance(emblem, str) else None,
        pattern=pattern,
        headgear=headgear,
        former_names=list(team.former_names),
        first_round=team.first_round,
        last_round=team.last_round,
        replaces=team.replaces,
        group=team.group,
        lancers=list(map(_lancer_keys, team.lancers)),
        former_lancers=list(map(_lancer_keys, team.former_lancers)),
        known_as=None if team.identity == team.names[0] else team.identity,
    )


def _lancer_keys(lancer: Lancer) -> dict[str, object]:
    return {"number": lancer.number} | given(name=lancer.name, former_names=list(lancer.former_names))


def _fixture_keys(fixture: Fixture, names: Mapping[Team, str]) -> dict[str, object]:
    booking, move = fixture.booking, fixture.move
    return given(
        home=names[fixture.home],
        away=fixture.away and names[fixture.away],
        heat=fixture.heat or None,
        others=[names[team] for team in fixture.others],
        finishes=list(map(str, fixture.finishes)),
        pitch=booking and booking.pitch,
        sitting=booking and booking.sitting,
        time=booking and _text(booking.time),
        days_later=(booking and booking.days_later) or None,
        moved_to_date=_text(move.day),
        moved_to_time=_text(move.time),
        moved_to_pitch=move.pitch,
        first_side=fixture.first_side and names[fixture.first_side],
        played_after=fixture.played_after or None,
        result=str(Score(fixture.rumps, fixture.outcome)) if fixture.played and not fixture.heat else None,
    )


def _text(moment: date | time | None) -> str | None:
    if moment is None:
        return None
    return clock(moment) if isinstance(moment, time) else moment.isoformat()
