"""Finds every printed phrase, with Babel. Run as a script, it renews the empty catalogue that ships with them."""

import io
from pathlib import Path

import yaml
from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import write_po

import pigtickler
from pigtickler.core.bundled import EMPTY_CATALOGUE, TEMPLATES, WORDS_FILE, card_phrases
from pigtickler.formats.own_words import phrases_in, with_phrases

KEYWORDS = {"_": None, "N_": None, "gettext": None, "ngettext": (1, 2), "pgettext": ((1, "c"), 2)}
JINJA = {
    "trimmed": "true",
    "newstyle_gettext": "true",
    "silent": "false",
    "trim_blocks": "true",
    "lstrip_blocks": "true",
}
SOURCE = Path(pigtickler.__file__).parent


def extracted():
    """Each message says which files have it, but not on which line, so that an edit elsewhere changes nothing."""
    catalogue = Catalog(header_comment="# The phrases that pigtickler prints. Set the Language, and translate them.")
    templates = sorted([*TEMPLATES.glob("rules/*.jinja"), *TEMPLATES.glob("web/*.jinja")])
    for method, folder, paths in (("jinja2", TEMPLATES, templates), ("python", SOURCE, sorted(SOURCE.rglob("*.py")))):
        for path in paths:
            for _, message, comments, context in extract_from_file(method, path, KEYWORDS, ["Translators:"], JINJA):
                place = [(path.relative_to(folder).as_posix(), None)]
                catalogue.add(message, locations=place, auto_comments=comments, context=context)
    for key, phrase in card_phrases().items():
        catalogue.add(phrase, locations=[(f"themes/{WORDS_FILE.name}", None)], auto_comments=[key], context="card")
    for path in sorted(path for name in ("rules", "scenarios", "deals") for path in TEMPLATES.glob(f"{name}/*.yaml")):
        for phrase in phrases_in(with_phrases(printed_part(path))):
            catalogue.add(str(phrase), locations=[(path.relative_to(TEMPLATES).as_posix(), None)])
    return catalogue


def printed_part(path):
    """An ingredient's own name is only ever shown in the studio."""
    data = yaml.safe_load(path.read_bytes())
    return [{key: each[key] for key in each if key != "name"} for each in data] if isinstance(data, list) else data


def as_text(catalogue):
    write_po(file := io.BytesIO(), catalogue, width=120, omit_header=True)
    return file.getvalue().decode()


if __name__ == "__main__":
    EMPTY_CATALOGUE.write_text(as_text(extracted()), encoding="utf-8")
