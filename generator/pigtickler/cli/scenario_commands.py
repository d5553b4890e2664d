"""The `scenario` commands."""

from pathlib import Path
from typing import Annotated

import typer

from pigtickler.cli.built_in_commands import BuiltInName, add_list
from pigtickler.cli.console import command, group, progress_bar, say, show_file, show_text, warn
from pigtickler.cli.options import InkName, LanguageName, Open, Output, PaperName
from pigtickler.cli.reports import report_delivery, showing_warnings
from pigtickler.core import limits
from pigtickler.core.bundled import built_in_scenarios
from pigtickler.core.words import quoted

scenario_app = group("List, show, deal and print scenarios.", "scenario list")
add_list(scenario_app, "scenario", built_in_scenarios, "The game", "scenario: NAME in a match file")
_Count = Annotated[int, typer.Option(min=1, metavar="N", help="How many.")]
_Folder = Annotated[Path, typer.Option("--output", "-o", metavar="DIR", help="The folder.")]


@command(scenario_app, "scenario show regulation > ours.yaml", name="show")
def show_scenario(name: BuiltInName, language: LanguageName = None) -> None:
    """Print a built-in scenario as YAML, to copy and edit."""
    from pigtickler.app.built_in_files import scenario_text

    with showing_warnings() as loader:
        show_file(scenario_text(name, language, loader))


@command(scenario_app, "scenario generate --seed 1854 --count 6 --terrain")
def generate(
    seed: Annotated[int | None, typer.Option(min=0, max=limits.SEED, metavar="N", help="Default: a new one.")] = None,
    count: _Count = 1,
    terrain: Annotated[bool, typer.Option("--terrain", help="Put terrain on the fields.")] = False,
    output: _Folder = Path("scenarios"),
) -> None:
    """Write plain scenario files that a seed gives in every release."""
    from pigtickler.app.scenario.dealing import write_generated

    generated = write_generated(seed, count, terrain, output)
    show_text([f"Seed {generated.seed}", *(f"  {path}" for path in generated.paths)])
    warn("For scenarios with twists, objectives and terrain that does something, try: pigtickler scenario deal")


@command(scenario_app, "scenario deal --seed balaclava --count 6")
def deal(
    seed: Annotated[str | None, typer.Option(metavar="WORD", help="Any word or number. Default: a new one.")] = None,
    count: _Count = 1,
    output: _Folder = Path("scenarios"),
    language: LanguageName = None,
) -> None:
    """Write new scenario files, each with an objective, a setting and a twist or two."""
    from pigtickler.app.scenario.dealing import write_dealt

    with showing_warnings() as loader:
        dealt = write_dealt(seed, count, output, language, loader)
    show_text([f"Seed {dealt.seed}", *(f"  {path}" for path in dealt.paths)])
    in_its_language = f" --language {quoted(language)}" if language else ""
    say(f"To see one: pigtickler build {quoted(dealt.paths[0])}{in_its_language} --open")


@command(scenario_app, "scenario book balaclava ours.yaml --open")
def book(
    names: Annotated[
        list[str] | None, typer.Argument(metavar="[NAME_OR_FILE]...", help="Default: every built-in.")
    ] = None,
    output: Output = None,
    paper: PaperName = None,
    ink: InkName = None,
    language: LanguageName = None,
    show: Open = False,
) -> None:
    """Print a book: a cover, the contents, and a page for each scenario."""
    from pigtickler.app.scenario.book import build_book

    options = {"paper": paper, "ink": ink, "language": language}
    with showing_warnings() as loader, progress_bar() as progress:
        delivered = build_book(names or [], output or Path("output", "book"), options, loader, progress)
    report_delivery(delivered, show)
