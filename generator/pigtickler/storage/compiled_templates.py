"""Keeps compiled templates between runs, as Python keeps compiled modules. It saves a sixth of a small job."""

import zlib
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from pickle import UnpicklingError
from typing import Any

from jinja2 import Environment, FileSystemBytecodeCache, FileSystemLoader, StrictUndefined
from jinja2.bccache import Bucket

from pigtickler.core.bundled import TEMPLATES


class CompiledTemplates(FileSystemBytecodeCache):
    """Jinja compiles a template again when its text changes. A cache that cannot be used costs only time."""

    def __init__(self, options: Mapping[str, object]) -> None:
        """`options` are the environment's. They too change what a template compiles to."""
        super().__init__(str(TEMPLATES / "__pycache__"), f"%s.{zlib.crc32(repr(options).encode()):x}.cache")

    def load_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError, EOFError, UnpicklingError):
            super().load_bytecode(bucket)

    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):
            Path(self.directory).mkdir(exist_ok=True)
            super().dump_bytecode(bucket)


def template_environment(**options: Any) -> Environment:
    """An environment for the files in `templates/`.

    Autoescape is on, so a user's text is always a value and never markup.
    """
    options["autoescape"] = True
    cache = CompiledTemplates({name: value for name, value in options.items() if not callable(value)})
    loader = FileSystemLoader(TEMPLATES)
    return Environment(loader=loader, bytecode_cache=cache, undefined=StrictUndefined, auto_reload=False, **options)
