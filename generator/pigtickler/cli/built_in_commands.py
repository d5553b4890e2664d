"""The commands that list built-in scenarios and themes, and print one to copy."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Annotated

import typer

from pigtickler.cli.console import command, say, show_file, show_table


def add_list_and_show(
    app: typer.Typer, kind: str, files: Callable[[], Mapping[str, Path]], about: str, use: str
) -> None:
    """`use` is how a file asks for one."""

    def list_them() -> None:
        from pigtickler.app.built_in_files import built_in_list

        show_table(built_in_list(files(), f"Built-in {kind}s", about))
        say(f"Use one with {use}, or copy it with: pigtickler {kind} show NAME")

    def show(name: Annotated[str, typer.Argument(help="A name from the list.")]) -> None:
        from pigtickler.app.built_in_files import built_in_text

        show_file(built_in_text(files(), name))

    list_them.__doc__, show.__doc__ = (
        f"List the built-in {kind}s.",
        f"Print a built-in {kind} as YAML, to copy and edit.",
    )
    command(app, f"{kind} list", name="list")(list_them)
    command(app, f"{kind} show {next(iter(files()))} > ours.yaml")(show)
