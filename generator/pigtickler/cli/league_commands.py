"""The `league` commands."""

import typer

from pigtickler.cli.console import command, say, say_json, show_table
from pigtickler.cli.options import File, Json
from pigtickler.cli.reports import showing_warnings
from pigtickler.core.words import counted

league_app = typer.Typer(
    help="A league's fixtures and standings.",
    epilog="Example: pigtickler league standings winter.yaml",
    no_args_is_help=True,
)


@command(league_app, "league fixtures winter.yaml")
def fixtures(file: File, as_json: Json = False) -> None:
    """List the fixtures that are known so far."""
    from pigtickler.app.leagues import read_season
    from pigtickler.wording.fixtures import FixtureList

    with showing_warnings() as loader:
        listing = FixtureList(read_season(file, loader))
    if as_json:
        say_json(listing.records())
        return
    show_table(listing.as_text())
    if listing.rounds_to_pair:
        say(f"{counted(listing.rounds_to_pair, 'more round')} will be paired from the results.")


@command(league_app, "league standings winter.yaml")
def standings(file: File, as_json: Json = False) -> None:
    """Show the table, and what broke each tie."""
    from pigtickler.app.leagues import read_season
    from pigtickler.wording.standings import StandingsTable

    with showing_warnings() as loader:
        season = read_season(file, loader)
    if as_json:
        say_json(StandingsTable(season).records())
        return
    show_table(StandingsTable(season).as_text())
    if season.champion:
        say(f"Champions: {season.champion.name}")
