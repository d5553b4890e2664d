"""The files that ship in `templates/`, and the one Jinja2 environment that renders them."""

from functools import cache
from importlib import resources
from pathlib import Path
from typing import TYPE_CHECKING

from pigtickler.basics.words import counted, listed

if TYPE_CHECKING:
    from jinja2 import Environment

FOLDER = Path(str(resources.files("pigtickler.templates")))


def built_in_scenarios() -> dict[str, Path]:
    """By name, with `regulation` first."""
    files = sorted((FOLDER / "scenarios").glob("*.yaml"), key=lambda path: (path.stem != "regulation", path.stem))
    return {path.stem: path for path in files}


@cache
def environment() -> "Environment":
    """Autoescape is on, so a user's text is always a value and never markup."""
    import jinja2

    jinja = jinja2.Environment(
        loader=jinja2.FileSystemLoader(FOLDER),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    jinja.filters.update(counted=counted, listed=listed)
    return jinja
