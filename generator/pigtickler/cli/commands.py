"""The `pigtickler` command. Each command imports its use case only when it is run, to start quickly."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from pigtickler import __version__
from pigtickler.cli.built_in_commands import theme_app
from pigtickler.cli.console import command, progress_bar, say, say_json, show_file, show_text, warn
from pigtickler.cli.league_commands import league_app
from pigtickler.cli.options import File, InkName, Json, KitName, LanguageName, Open, Output, PaperName, Png
from pigtickler.cli.reports import build_and_report, keep_building, report_check, report_delivery, showing_warnings
from pigtickler.cli.scenario_commands import scenario_app
from pigtickler.core.file_kinds import FileKind
from pigtickler.core.printing import PAPERS, DeckForm, Flip
from pigtickler.core.words import quoted
from pigtickler.storage.loader import Loader

app = typer.Typer(
    name="pigtickler",
    help="Checks teams and scenarios for Team Pig Tickler, and prints the paper for a game night or a season.",
    epilog="Start with: pigtickler studio, or pigtickler demo",
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.add_typer(scenario_app, name="scenario")
app.add_typer(theme_app, name="theme")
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
def demo(
    output: Output = None,
    paper: PaperName = None,
    ink: InkName = None,
    language: LanguageName = None,
    kit: KitName = None,
    png: Png = False,
    show: Open = False,
) -> None:
    """Build a sample regulation match, with no file needed."""
    from pigtickler.app.print_run import BuildRequest
    from pigtickler.core.bundled import DEMO

    options = {"paper": paper, "ink": ink, "language": language, "kit": kit}
    build_and_report(BuildRequest(DEMO, output, options, previews=png), Loader(), show)


@command(app, "studio club")
def studio(
    folder: Annotated[Path, typer.Argument(help="The club's folder.", show_default="this one")] = Path(),
    port: Annotated[int | None, typer.Option(min=0, max=65535, metavar="N", help="0 for any that is free.")] = None,
    no_open: Annotated[bool, typer.Option("--no-open", help="Do not start the browser.")] = False,
) -> None:
    """Do it all in your browser, on the files of a folder."""
    import threading
    import webbrowser

    from pigtickler.studio.server import Studio

    server = Studio(folder.expanduser(), port)
    say(server.address)
    warn("The studio is running. Keep this window open while you use it; Ctrl-C stops it.")
    if not no_open:
        threading.Thread(target=webbrowser.open, args=[server.address], daemon=True).start()
    server.serve()


@command(app, "init match night.yaml")
def init(
    kind: Annotated[FileKind, typer.Argument(case_sensitive=False, help="What to start.")] = FileKind.MATCH,
    path: Annotated[Path | None, typer.Argument(help="The file to write. Default: KIND.yaml.")] = None,
) -> None:
    """Write a short starter file that builds as it is. Never overwrites."""
    from pigtickler.app.starters import write_starter

    starter = write_starter(kind, path)
    say(f"Wrote {starter.path}. ({starter.schema.name} beside it lets an editor complete the keys.)")
    say(f"Edit it, then run: pigtickler build {quoted(starter.path)}")


@command(app, "check night.yaml --strict")
def check(
    files: Annotated[list[Path], typer.Argument(help="Files of any kind.", readable=False)],
    as_json: Json = False,
    strict: Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")] = False,
) -> None:
    """Report every problem, and write nothing."""
    from pigtickler.app.checking import check

    report_check(check(files), len(files), as_json, strict)


@command(app, "build night.yaml --paper letter --open")
def build(
    file: File,
    output: Output = None,
    only: Annotated[str | None, typer.Option(metavar="PARTS", help="Just these, such as deck,trackers.")] = None,
    paper: PaperName = None,
    ink: InkName = None,
    language: LanguageName = None,
    kit: KitName = None,
    blank_tables: Annotated[
        bool, typer.Option("--blank-tables", help="Add blank cards for the published tables.")
    ] = False,
    png: Png = False,
    show: Open = False,
    watch: Annotated[bool, typer.Option("--watch", help="Build again whenever a file changes.")] = False,
    number: Annotated[int | None, typer.Option("--round", min=1, help="Just this round of a league.")] = None,
) -> None:
    """Check a match, league, deck, team, scenario or theme, then print it."""
    from pigtickler.app.print_run import BuildRequest

    options = {"paper": paper, "ink": ink, "language": language, "kit": kit, "blank_tables": blank_tables or None}
    request = BuildRequest(file, output, options, (only or "").split(","), png, number, for_keeps=not watch)
    if watch:
        keep_building(request, show)
    else:
        build_and_report(request, Loader(), show)


@command(app, "deck night.yaml --size bridge --offset 1.5,-2")
def deck(
    file: File,
    output: Output = None,
    size: Annotated[str | None, typer.Option(help="poker, bridge, tarot, mini, business, or mm as 60x90.")] = None,
    stock: Annotated[str | None, typer.Option(help="Pre-cut sheets: avery-5371, avery-c32011, avery-l7414.")] = None,
    backs: Annotated[str | None, typer.Option(help="duplex, fold or none.")] = None,
    flip: Annotated[str | None, typer.Option(help="The edge that the printer turns on: long or short.")] = None,
    offset: Annotated[str | None, typer.Option(metavar="X,Y", help="Move the backs right and up, in mm.")] = None,
    theme: Annotated[str | None, typer.Option(help="A name from: pigtickler theme list, or a .yaml file.")] = None,
    back_image: Annotated[str | None, typer.Option(metavar="FILE", help="A picture for the backs.")] = None,
    copies: Annotated[str | None, typer.Option(metavar="N", help="How many whole decks.")] = None,
    substitutes: Annotated[bool | None, typer.Option(help="Add the substitutes' cards.", show_default=False)] = None,
    words: Annotated[str | None, typer.Option(metavar="FILE", help="Your own phrases for the cards.")] = None,
    fill: Annotated[
        str | None, typer.Option(metavar="N", help="Add rule and tracker cards, up to this many in all.")
    ] = None,
    gap: Annotated[str | None, typer.Option(metavar="MM", help="Space between the cards, filled with bleed.")] = None,
    box: Annotated[bool | None, typer.Option(help="Add a tuck box.", show_default=False)] = None,
    sleeves: Annotated[bool | None, typer.Option(help="Size the box for sleeved cards.", show_default=False)] = None,
    paper: PaperName = None,
    ink: InkName = None,
    language: LanguageName = None,
    form: Annotated[
        DeckForm,
        typer.Option(
            "--format",
            case_sensitive=False,
            help="png for pictures, press for a print shop, tts for Tabletop Simulator.",
        ),
    ] = DeckForm.PDF,
    service: Annotated[
        str | None, typer.Option(metavar="NAME", help="Pictures for the-game-crafter or makeplayingcards.")
    ] = None,
    show: Open = False,
) -> None:
    """Print the initiative deck alone."""
    from pigtickler.app.decks import build_deck, service_named
    from pigtickler.app.print_run import BuildRequest

    options: dict[str, object] = {"size": size, "stock": stock, "backs": backs, "flip": flip, "offset": offset}
    options |= {"theme": theme, "back_image": back_image, "copies": copies, "substitutes": substitutes}
    options |= {"words": words, "box": box, "sleeves": sleeves, "fill": fill, "gap": gap}
    options |= {"paper": paper, "ink": ink, "language": language}
    with showing_warnings() as loader, progress_bar() as progress:
        request = BuildRequest(file, output, options, form=form, service=service_named(service, form, loader))
        delivered = build_deck(request, loader, progress)
    report_delivery(delivered, show)


@command(app, "words > ours.yaml")
def words(
    po: Annotated[bool, typer.Option("--po", help="Every printed phrase, as a catalogue to translate.")] = False,
) -> None:
    """Print every phrase that a card can carry, as YAML to change."""
    from pigtickler.core.bundled import EMPTY_CATALOGUE, WORDS_FILE

    show_file((EMPTY_CATALOGUE if po else WORDS_FILE).read_text("utf-8"))


@command(app, "calibrate --flip short")
def calibrate(
    output: Output = None,
    paper: Annotated[Literal["a4", "letter"], typer.Option(case_sensitive=False, help="The paper.")] = "a4",
    flip: Annotated[Flip, typer.Option(case_sensitive=False, help="The edge that the printer turns on.")] = Flip.LONG,
    language: LanguageName = None,
    show: Open = False,
) -> None:
    """Print a two-sided sheet that shows the printer's scale and the offset for card backs."""
    from pigtickler.app.calibration import build_calibration

    with showing_warnings() as loader:
        folder = output or Path("output", "calibrate")
        delivered = build_calibration(folder, PAPERS[paper], flip, {"language": language}, loader)
    report_delivery(delivered, show)


@command(app, "rules night.yaml --booklet --open")
def rules(
    file: Annotated[Path | None, typer.Argument(help="A match, scenario or league. Default: every rule.")] = None,
    output: Output = None,
    booklet: Annotated[bool, typer.Option("--booklet", help="Add one to print on both sides, and fold.")] = False,
    paper: PaperName = None,
    ink: InkName = None,
    language: LanguageName = None,
    show: Open = False,
) -> None:
    """Print a rulebook that teaches the game, with just the rules in force."""
    from pigtickler.app.rulebook import Binding, build_rulebook

    bindings = list(Binding) if booklet else [Binding.SHEETS]
    options = {"paper": paper, "ink": ink, "language": language}
    with showing_warnings() as loader, progress_bar() as progress:
        delivered = build_rulebook(file, output, options, bindings, loader, progress)
    report_delivery(delivered, show)


@command(app, "odds cobbles.yaml")
def odds(
    file: Annotated[Path | None, typer.Argument(help="Default: a regulation match.", readable=False)] = None,
    as_json: Json = False,
) -> None:
    """Show exact odds for the tables, repairs and deck in force."""
    from pigtickler.app.odds import odds_in_force

    with showing_warnings() as loader:
        odds = odds_in_force(file, loader)
    if as_json:
        say_json(odds.record())
    else:
        show_text(odds.as_text())


@command(app, "playtest thin-red-line --games 5000")
def playtest(
    name: Annotated[
        str, typer.Argument(metavar="NAME_OR_FILE", help="A built-in scenario, or a scenario or match file.")
    ],
    games: Annotated[int, typer.Option(help="How many to play.")] = 2000,
    seed: Annotated[int, typer.Option(help="The same seed gives the same answer.")] = 0,
    pace: Annotated[str | None, typer.Option(help="slow, usual or brisk. Default: the club's own, or usual.")] = None,
    as_json: Json = False,
) -> None:
    """Simulate many games, to see whether one is fair, how long it is and how it ends."""
    from pigtickler.app.playtest import playtest

    with showing_warnings() as loader:
        report = playtest(name, games, seed, pace, loader)
    if as_json:
        say_json(report.record())
    else:
        show_text(report.as_text())


@command(app, "schema match > match.schema.json")
def schema(kind: Annotated[FileKind, typer.Argument(case_sensitive=False, help="The kind of file.")]) -> None:
    """Print a JSON Schema, for completion in editors."""
    from pigtickler.app.starters import schema_of

    say_json(schema_of(kind))
