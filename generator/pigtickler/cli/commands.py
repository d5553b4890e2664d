"""The `pigtickler` command. Each command imports its work only when it is run."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from pigtickler import __version__
from pigtickler.basics import limits
from pigtickler.cli.console import command, say
from pigtickler.cli.options import File, Ink, Json, Open, Output, Paper, Png

Kind = Literal["match", "team", "scenario", "league"]

app = typer.Typer(
    name="pigtickler",
    help="Checks teams and scenarios for Team Pig Tickler, and prints the paper for a game night or a season.",
    epilog="Start with: pigtickler demo",
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
scenario_app = typer.Typer(
    help="List, show and generate scenarios.", epilog="Example: pigtickler scenario list", no_args_is_help=True
)
league_app = typer.Typer(
    help="A league's fixtures and standings.",
    epilog="Example: pigtickler league standings winter.yaml",
    no_args_is_help=True,
)
app.add_typer(scenario_app, name="scenario")
app.add_typer(league_app, name="league")


def _show_version(asked: bool) -> None:
    if asked:
        say(f"pigtickler {__version__}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[bool, typer.Option("--version", callback=_show_version, help="Show the version.")] = False,
) -> None:
    pass


@command(app, "demo --open")
def demo(output: Output = None, paper: Paper = None, ink: Ink = None, png: Png = False, show: Open = False) -> None:
    """Build a sample regulation match, with no file needed."""
    from pigtickler.cli.building import Order, build_once
    from pigtickler.files.templates import FOLDER

    flags = {"paper": paper, "ink": ink}
    build_once(Order(FOLDER / "starters" / "demo.yaml", output, flags, previews=png, show=show))


@command(app, "init match night.yaml")
def init(
    kind: Annotated[Kind, typer.Argument(case_sensitive=False, help="What to start.")] = "match",
    path: Annotated[Path | None, typer.Argument(help="The file to write. Default: KIND.yaml.")] = None,
) -> None:
    """Write a short starter file that builds as it is. Never overwrites."""
    from pigtickler.cli.starting import write_starter

    write_starter(kind, path)


@command(app, "check night.yaml --strict")
def check(
    files: Annotated[list[Path], typer.Argument(help="Match, team, scenario or league files.", readable=False)],
    as_json: Json = False,
    strict: Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")] = False,
) -> None:
    """Report every problem, and write nothing."""
    from pigtickler.cli.checking import check_files

    check_files(files, as_json, strict)


@command(app, "build night.yaml --paper letter --open")
def build(
    file: File,
    output: Output = None,
    only: Annotated[str | None, typer.Option(metavar="PARTS", help="Just these, such as deck,trackers.")] = None,
    paper: Paper = None,
    ink: Ink = None,
    png: Png = False,
    show: Open = False,
    watch: Annotated[bool, typer.Option("--watch", help="Build again whenever a file changes.")] = False,
    number: Annotated[int | None, typer.Option("--round", min=1, help="Just this round of a league.")] = None,
) -> None:
    """Check a match, league, team or scenario, then print it."""
    from pigtickler.cli.building import Order, build_once

    order = Order(file, output, {"paper": paper, "ink": ink}, only, png, show, number)
    if watch:
        from pigtickler.cli.watching import keep_building

        keep_building(order)
    else:
        build_once(order)


@command(app, "deck night.yaml --size bridge --offset 1.5,-2")
def deck(
    file: File,
    output: Output = None,
    size: Annotated[str | None, typer.Option(help="poker, bridge, tarot, mini, business, or mm as 60x90.")] = None,
    stock: Annotated[str | None, typer.Option(help="Pre-cut sheets: avery-5371, avery-c32011, avery-l7414.")] = None,
    backs: Annotated[str | None, typer.Option(help="duplex, fold or none.")] = None,
    flip: Annotated[str | None, typer.Option(help="The edge that the printer turns on: long or short.")] = None,
    offset: Annotated[str | None, typer.Option(metavar="X,Y", help="Move the backs right and up, in mm.")] = None,
    theme: Annotated[str | None, typer.Option(help="classic, numeral or cameo.")] = None,
    back_image: Annotated[str | None, typer.Option(metavar="FILE", help="A picture for the backs.")] = None,
    copies: Annotated[str | None, typer.Option(metavar="N", help="How many whole decks.")] = None,
    substitutes: Annotated[bool | None, typer.Option(help="Add the substitutes' cards.", show_default=False)] = None,
    paper: Paper = None,
    ink: Ink = None,
    form: Annotated[
        Literal["pdf", "png", "tts"],
        typer.Option("--format", case_sensitive=False, help="png for print services, tts for Tabletop Simulator."),
    ] = "pdf",
    show: Open = False,
) -> None:
    """Print the initiative deck alone."""
    from pigtickler.cli.building import Order, build_deck

    flags = {"size": size, "stock": stock, "backs": backs, "flip": flip, "offset": offset, "theme": theme}
    flags |= {"back_image": back_image, "copies": copies, "paper": paper, "ink": ink}
    build_deck(Order(file, output, {**flags, "substitutes": substitutes}, show=show), form)


@command(app, "calibrate --flip short")
def calibrate(
    output: Output = None,
    paper: Annotated[Literal["a4", "letter"], typer.Option(case_sensitive=False, help="The paper.")] = "a4",
    flip: Annotated[
        Literal["long", "short"], typer.Option(case_sensitive=False, help="The edge that the printer turns on.")
    ] = "long",
    show: Open = False,
) -> None:
    """Print a two-sided sheet that shows the printer's scale and the offset for card backs."""
    from pigtickler.cli.building import build_calibration

    build_calibration(output or Path("output", "calibrate"), paper, flip, show)


@command(app, "odds cobbles.yaml")
def odds(
    file: Annotated[Path | None, typer.Argument(help="Default: a regulation match.", readable=False)] = None,
    as_json: Json = False,
) -> None:
    """Show exact odds for the tables, repairs and deck in force."""
    from pigtickler.cli.odds import show_odds

    show_odds(file, as_json)


@command(app, "schema match > match.schema.json")
def schema(kind: Annotated[Kind, typer.Argument(case_sensitive=False, help="The kind of file.")]) -> None:
    """Print a JSON Schema, for completion in editors."""
    from pigtickler.cli.console import say_json
    from pigtickler.files.load import schema

    say_json(schema(kind))


@command(scenario_app, "scenario list", name="list")
def list_scenarios() -> None:
    """List the built-in scenarios."""
    from pigtickler.cli.scenarios import show_list

    show_list()


@command(scenario_app, "scenario show cup-final > ours.yaml")
def show(name: Annotated[str, typer.Argument(help="A name from the list.")]) -> None:
    """Print a built-in scenario as YAML, to copy and edit."""
    from pigtickler.cli.scenarios import show_one

    show_one(name)


@command(scenario_app, "scenario generate --seed 1854 --count 6 --terrain")
def generate(
    seed: Annotated[int | None, typer.Option(min=0, max=limits.SEED, metavar="N", help="Default: a new one.")] = None,
    count: Annotated[int, typer.Option(min=1, metavar="N", help="How many.")] = 1,
    terrain: Annotated[bool, typer.Option("--terrain", help="Put terrain on the fields.")] = False,
    output: Annotated[Path, typer.Option("--output", "-o", metavar="DIR", help="The folder.")] = Path("scenarios"),
) -> None:
    """Write new scenario files. The same seed always gives the same ones."""
    from pigtickler.cli.scenarios import write_generated

    write_generated(seed, count, terrain, output)


@command(league_app, "league fixtures winter.yaml")
def fixtures(file: File, as_json: Json = False) -> None:
    """List the fixtures that are known so far."""
    from pigtickler.cli.leagues import show_fixtures

    show_fixtures(file, as_json)


@command(league_app, "league standings winter.yaml")
def standings(file: File, as_json: Json = False) -> None:
    """Show the table, and what broke each tie."""
    from pigtickler.cli.leagues import show_standings

    show_standings(file, as_json)
