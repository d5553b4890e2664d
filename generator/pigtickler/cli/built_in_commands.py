"""The commands that list built-in scenarios and themes, and print one to copy."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Annotated

import typer

from pigtickler.cli.console import command, group, say, show_file, show_table
from pigtickler.core.bundled import built_in_themes

BuiltInName = Annotated[str, typer.Argument(help="A name from the list.")]


def add_list(app: typer.Typer, kind: str, files: Callable[[], Mapping[str, Path]], about: str, use: str) -> None:
    """`use` is how a file asks for one."""

    def list_them() -> None:
        from pigtickler.app.built_in_files import built_in_list

        show_table(built_in_list(files(), f"Built-in {kind}s", about))
        say(f"Use one with {use}, or copy it with: pigtickler {kind} show NAME")

    list_them.__doc__ = f"List the built-in {kind}s."
    command(app, f"{kind} list", name="list")(list_them)


theme_app = group("List and show the cards' themes.", "theme list")
add_list(theme_app, "theme", built_in_themes, "The look", "deck: {theme: NAME}")


@command(theme_app, "theme show classic > ours.yaml", name="show")
def show_theme(name: BuiltInName) -> None:
    """Print a built-in theme as YAML, to copy and edit."""
    from pigtickler.app.built_in_files import built_in_file

    show_file(built_in_file(built_in_themes(), name).read_text("utf-8"))
