"""The `league` commands."""

from pathlib import Path
from typing import Annotated

import typer

from pigtickler.cli.console import command, group, say, say_json, show_table, show_text
from pigtickler.cli.options import File, Json
from pigtickler.cli.reports import showing_warnings

league_app = group("Run a league: fixtures, results, standings and changes.", "league standings winter.yaml")


@command(league_app, "league fixtures winter.yaml")
def fixtures(file: File, as_json: Json = False) -> None:
    """List the fixtures that are known so far."""
    from pigtickler.app.answers.league import fixture_records, fixtures_text
    from pigtickler.app.league.changing import read_season

    with showing_warnings() as loader:
        season = read_season(file, loader)
    if as_json:
        say_json(fixture_records(season))
    else:
        show_text(fixtures_text(season))


@command(league_app, "league standings winter.yaml")
def standings(file: File, as_json: Json = False) -> None:
    """Show the table, and what broke each tie."""
    from pigtickler.app.answers.league import champions_text, standing_records, standings_text
    from pigtickler.app.league.changing import read_season

    with showing_warnings() as loader:
        season = read_season(file, loader)
    if as_json:
        say_json(standing_records(season))
        return
    show_text([*standings_text(season), *filter(None, [champions_text(season)])])


@command(league_app, "league lancers winter.yaml")
def lancers(file: File, as_json: Json = False) -> None:
    """List the scorers and the fallen."""
    from pigtickler.app.answers.league import lancer_records, lancers_text
    from pigtickler.app.league.changing import read_season

    with showing_warnings() as loader:
        season = read_season(file, loader)
    if as_json:
        say_json(lancer_records(season))
    elif season.league.heats:
        say("In a league of heats, the table has every lancer's rumps: see league standings.")
    elif season.careers:
        show_table(lancers_text(season))
    else:
        say("Nobody yet. Name them in the results file, in columns such as home_scorers and away_dead.")


@command(league_app, 'league result winter.yaml "Red Lancers" "Blue Hussars" 10-7', takes_a_minus=True)
def result(
    file: File,
    home: Annotated[str, typer.Argument(help="Either team. The score is read from its side.")],
    away: Annotated[str, typer.Argument(help="Its opponent.")],
    score: Annotated[str, typer.Argument(help="10-7, 5:-2, postponed, home-forfeit, away-forfeit or double-forfeit.")],
    number: Annotated[int | None, typer.Option("--round", min=1, help="Which round, if they meet twice.")] = None,
    correcting: Annotated[bool, typer.Option("--replace", help="Correct a result that is already in.")] = False,
) -> None:
    """Record one result, and show the table."""
    from pigtickler.app.answers.league import standings_text
    from pigtickler.app.league.results import ResultRequest, record_result

    with showing_warnings() as loader:
        season, (recorded, *notes) = record_result(file, ResultRequest(home, away, score, number, correcting), loader)
    show_text([recorded, "", *standings_text(season), *notes])


@command(league_app, "league heat championship.yaml Ada=5 Ben=3 Cy=3 Di=absent")
def heat(
    file: File,
    scores: Annotated[list[str], typer.Argument(help="Each lancer with his rumps, as Ada=5, or Di=absent.")],
    order: Annotated[str, typer.Option(help="The places, if they do not follow the rumps: Ben,Ada,Cy,Di.")] = "",
    number: Annotated[int | None, typer.Option("--round", min=1, help="Which round, if they meet twice.")] = None,
    correcting: Annotated[bool, typer.Option("--replace", help="Correct a heat that is already in.")] = False,
) -> None:
    """Record one heat of a league of individuals, and show the table."""
    from pigtickler.app.answers.league import standings_text
    from pigtickler.app.league.heats import HeatRequest, record_heat

    with showing_warnings() as loader:
        season, (recorded, *notes) = record_heat(file, HeatRequest(scores, order, number, correcting), loader)
    show_text([recorded, "", *standings_text(season), *notes])


@command(league_app, "league update winter.yaml")
def update(file: File) -> None:
    """Add new fixtures to the results file, and drop stale blank rows."""
    from pigtickler.app.league.results import update_rows

    with showing_warnings() as loader:
        changed = update_rows(file, loader)
    show_text(changed.notes)


@command(league_app, "league redraw winter.yaml")
def redraw(file: File) -> None:
    """Pair what has not been played afresh, in as few rounds as can be."""
    from pigtickler.app.league.redrawing import redraw

    with showing_warnings() as loader:
        changed = redraw(file, loader)
    show_text(changed.notes)


@command(league_app, "league rename winter.yaml Moles Newts")
def rename(
    file: File,
    old: Annotated[str, typer.Argument(help="The name that it has now.")],
    new: Annotated[str, typer.Argument(help="Its new one.")],
    team: Annotated[str | None, typer.Option("--in", help="To rename a lancer: his team.")] = None,
) -> None:
    """Rename a team or a lancer, in every file that has the name."""
    from pigtickler.app.league.renaming import rename

    with showing_warnings() as loader:
        notes = rename(file, old, new, team, loader)
    show_text(notes)


@command(league_app, "league new-season winter.yaml next-winter.yaml", name="new-season")
def new_season(file: File, new: Annotated[Path, typer.Argument(help="The file to write.")]) -> None:
    """Start next year's file from this one, with no results. Never overwrites."""
    from pigtickler.app.league.new_season import start_new_season

    with showing_warnings() as loader:
        notes = start_new_season(file, new, loader)
    show_text(notes)
