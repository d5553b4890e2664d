"""The league's rules and its calendar of fixtures, with the scores so far."""

from functools import partial

from pigtickler.aids.blocks import HEADING_SCALE, heading, passage_section, prose, section
from pigtickler.aids.ledger import Cell, Column, ledger
from pigtickler.aids.look import GREY, Look
from pigtickler.aids.season.labels import TIEBREAK_NAMES, figure, score, team_label
from pigtickler.aids.sheet import Sheet
from pigtickler.aids.wording import passage
from pigtickler.basics.words import long_date
from pigtickler.league.league import Round
from pigtickler.league.season import Season, Slot
from pigtickler.press.flow import Block
from pigtickler.press.pdf import Page
from pigtickler.press.text import CENTRE, RIGHT

_MOST_BLANK_LINES = 8
_LARGER_SIZES = (11, 10, 9.2)
_KEY = "In the calendar P1 is pitch 1 and S2 the second sitting; P–P is postponed, and W–F conceded by the second team."


def calendar(look: Look, season: Season) -> list[Page]:
    league = season.league
    sheet = Sheet(look, "League rules and calendar", league.title, league.venue or league.title)
    rules = passage("league", None, league=league, season=season, figure=figure, tiebreaks=TIEBREAK_NAMES)
    width = sheet.column_width

    def set_in(size: float) -> list[Block]:
        blocks = passage_section(look, rules, width, size) + prose(look.italic(size * 0.85, GREY), _KEY, width, 1.5)
        for night in season.rounds:
            title = heading(look, night.name, width, long_date(night.day) if night.day else "", size * HEADING_SCALE)
            body = prose(look.italic(size, GREY), night.scenario.name, width, 0.6)
            blocks += section(title, body + fixture_rows(look, season, night, width, size), give=8)
        return blocks

    # A small league has its calendar in larger type, if that still fits one page.
    few = sum(len(night.fixtures) + 3 for night in season.rounds) < 80
    larger = (blocks for blocks in map(set_in, _LARGER_SIZES if few else ()) if sheet.column_pages(blocks) == 1)
    blocks = next(larger, None) or set_in(8.5)
    return sheet.framed(sheet.in_columns(blocks), "League rules and calendar")


def fixture_rows(look: Look, season: Season, night: Round, width: float, size: float) -> list[Block]:
    if not night.fixtures:
        return _to_be_paired(look, season, night, width, size)
    sittings = season.has_sittings(night)
    columns = [
        Column(width=size * 0.6 * (1 + sittings)),
        Column(align=RIGHT),
        Column("", size * 1.3, CENTRE),
        Column(),
    ]
    rows: list[list[Cell]] = []
    for fixture, slot in season.slots(night):
        winner = fixture.away and fixture.winner
        home, *away = (
            partial(team_label, look, team, size, align=align, bold=team is winner)
            for team, align in zip(fixture.teams, (RIGHT, 0), strict=False)
        )
        result = (
            look.bold(size).shrunk(score(fixture), size * 1.2) if score(fixture) else look.italic(size, GREY).line("v")
        )
        where = look.sans(size * 0.75, GREY).line(_short(slot, sittings))
        rows.append([where, home, result, *away] if away else [where, home, look.italic(size, GREY).line("bye"), ""])
    return ledger(look, columns, rows, width, size * 0.64, size)


def _to_be_paired(look: Look, season: Season, night: Round, width: float, size: float) -> list[Block]:
    """Lines to write the pairings on, where they are few."""
    if not season.is_drawn_from_results(night):
        return prose(look.sans(size, GREY), "No fixtures.", width, 0.6)
    later = len(season.rounds) - night.number
    matches = 2**later if night.stage else len(season.league.teams) // 2
    columns = [Column(width=size * 0.6), Column(), Column("", size * 1.3, CENTRE), Column()]
    blank: list[Cell] = ["", "", look.italic(size, GREY).line("v"), ""]
    lines = ledger(look, columns, [blank] * matches * (matches <= _MOST_BLANK_LINES), width, size * 0.64)
    return prose(look.sans(size, GREY), "To be paired.", width, 0.6) + lines


def _short(slot: Slot | None, sittings: bool) -> str:
    return "" if slot is None else f"P{slot.pitch}" + f" S{slot.sitting}" * sittings
