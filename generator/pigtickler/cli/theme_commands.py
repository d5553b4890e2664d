"""The `theme` commands."""

from typing import Annotated

import typer

from pigtickler.cli.console import command, say, show_file, show_table

theme_app = typer.Typer(
    help="List and show the cards' themes.", epilog="Example: pigtickler theme list", no_args_is_help=True
)


@command(theme_app, "theme list", name="list")
def list_themes() -> None:
    """List the built-in themes."""
    from pigtickler.app.built_in_files import theme_list

    show_table(theme_list())
    say("Use one with deck: {theme: NAME}, or copy it with: pigtickler theme show NAME")


@command(theme_app, "theme show classic > ours.yaml")
def show(name: Annotated[str, typer.Argument(help="A name from the list.")]) -> None:
    """Print a built-in theme as YAML, to copy and edit."""
    from pigtickler.app.built_in_files import theme_text

    show_file(theme_text(name))
