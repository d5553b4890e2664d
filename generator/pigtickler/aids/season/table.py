"""The standings, with what broke each tie, then the play-off bracket and the teams."""

from functools import partial

from markupsafe import Markup

from pigtickler.aids.art import band, emblem
from pigtickler.aids.blocks import heading, section
from pigtickler.aids.ledger import Cell, Column, ledger
from pigtickler.aids.look import GREY, Look
from pigtickler.aids.season.bracket import bracket
from pigtickler.aids.season.labels import figure, remark, team_label
from pigtickler.aids.sheet import Sheet
from pigtickler.basics.words import counted
from pigtickler.game.teams import Lancer, Team
from pigtickler.league.season import Season
from pigtickler.press.flow import Block
from pigtickler.press.pdf import Page
from pigtickler.press.sketch import Sketch
from pigtickler.press.text import CENTRE


def standings_pages(look: Look, season: Season) -> list[Page]:
    league = season.league
    kicker = "Standings, play-offs and teams" if season.stages else "Standings and teams"
    sheet = Sheet(look, kicker, league.title, league.venue or league.title)
    width = sheet.width
    played = sum(row.played for row in season.table) // 2
    aside = f"after {counted(played, 'match', 'matches')}" if played else "before the first match"
    blocks = section(heading(look, "Standings", width, aside, 15), _standings(look, season, width))
    if season.stages:
        blocks += section(heading(look, "Play-offs", width, size=15), [Block(bracket(look, season, width), 2)], gap=6)
    teams = [block for team in league.teams for block in _team(look, team, width)]
    blocks += [Block(heading(look, "The teams", width, size=15), 6, keep=True, give=6), *teams]
    return sheet.pages(blocks, kicker)


def _standings(look: Look, season: Season, width: float) -> list[Block]:
    league = season.league
    draws = league.points.draw is not None
    titles = ["P", "W", *"D" * draws, "L", "For", "Agst", "Diff"]
    columns = [
        Column("", 11, CENTRE),
        Column("Team"),
        *(Column(title, 7 + len(title), CENTRE, ruled=not season.begun) for title in titles),
    ]
    columns += [Column("Pts", 13, CENTRE, ruled=True), Column("Tie-break, notes", 44, ruled=True)]
    rows: list[list[Cell]] = []
    for row in season.table:
        counts = [row.played, row.won, *[row.drawn] * draws, row.lost, row.scored, row.conceded]
        rank = look.serif(12).shrunk(f"{row.rank}{'=' * row.shared}" if season.begun else "", 10)
        cells: list[Cell] = [rank, partial(team_label, look, row.team, 10.5), *map(str, counts)]
        cells += [figure(row.scored - row.conceded, signed=True), look.serif(12).shrunk(figure(row.points), 12)]
        if not season.begun:
            cells[2:] = [""] * len(cells[2:])  # to fill in by hand
        rows.append([*cells, partial(look.italic(8, GREY).block, remark(season, row))])
    return ledger(look, columns, rows, width, 9 if len(rows) <= 10 else 7)


def _team(look: Look, team: Team, width: float) -> list[Block]:
    colours = look.colours(team.livery.colour)
    plate = band(team.livery, colours, 70, 9, 1.8).centre(
        emblem(team.livery, 6.2, colours.reverse, colours.fill), 5, 4.5
    )
    plate.put(look.serif(13, colours.reverse).fit(team.name, 58.5, 8.6), 10, 4.5, down=0.5)
    squad = _listing("Starters", team.starters) + "\n" + _listing("Substitutes", team.substitutes)
    lines = look.sans(9).lines(squad, width - 75)
    for index, line in enumerate(lines[:3]):
        plate.put(line, 75, index * line.height + 0.5 * (len(lines) < 3))
    plate.height = max(plate.height, min(len(lines), 3) * lines[0].height)
    rest = [Block(Sketch(width, line.height).put(line, 75)) for line in lines[3:]]
    return [Block(plate, 2.5, give=2), *rest]


def _listing(title: str, lancers: tuple[Lancer, ...]) -> Markup:
    names = ", ".join(
        f"{each.number}\N{NO-BREAK SPACE}{each.name}" if each.name else str(each.number) for each in lancers
    )
    named = any(lancer.name for lancer in lancers)
    return Markup("<b>{}:</b> {}").format(title, names if named else len(lancers))
