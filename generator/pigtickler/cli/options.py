"""Arguments and flags that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

File = Annotated[Path, typer.Argument(help="A YAML file that starts with kind:.", readable=False)]
Output = Annotated[
    Path | None, typer.Option("--output", "-o", metavar="DIR", help="The folder to write to. Default: one in output/.")
]
PaperName = Annotated[str | None, typer.Option(help="a4 or letter.")]
InkName = Annotated[str | None, typer.Option(help="colour, or saver for no solid fills.")]
LanguageName = Annotated[str | None, typer.Option(help="en, de, fr, or a .po file.")]
KitName = Annotated[str | None, typer.Option(help="full, short for a pencil, or parts such as scorecard,deck.")]
Png = Annotated[bool, typer.Option("--png", help="Also write a picture of each page.")]
Open = Annotated[bool, typer.Option("--open", help="Open the result when it is done.")]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
