"""Finds every printed phrase, with Babel. Run as a script, it renews the catalogues that ship with them."""

import io
from pathlib import Path

import yaml
from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po

import pigtickler
from pigtickler.core.bundled import CARD_CONTEXT, DEMO, EMPTY_CATALOGUE, LANGUAGES, TEMPLATES, WORDS_FILE, card_phrases
from pigtickler.core.language import Phrase
from pigtickler.formats.own_words import with_phrases
from pigtickler.storage.catalogues import read_catalogue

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
        catalogue.add(
            phrase, locations=[(f"themes/{WORDS_FILE.name}", None)], auto_comments=[key], context=CARD_CONTEXT
        )
    data = sorted(path for name in ("rules", "scenarios", "deals") for path in TEMPLATES.glob(f"{name}/*.yaml"))
    for path in (*data, DEMO):
        for phrase in phrases_in(with_phrases(printed_part(path))):
            catalogue.add(str(phrase), locations=[(path.relative_to(TEMPLATES).as_posix(), None)])
    return catalogue


def phrases_in(data):
    for each in data.values() if isinstance(data, dict) else data if isinstance(data, list) else ():
        yield from [each] if isinstance(each, Phrase) else phrases_in(each)


def printed_part(path):
    """An ingredient's own name is only ever shown in the studio."""
    data = yaml.safe_load(path.read_bytes())
    return [{key: each[key] for key in each if key != "name"} for each in data] if isinstance(data, list) else data


HEADER = """\
# The phrases that pigtickler prints. Set the Language, as nl or pt_BR, and translate them.
msgid ""
msgstr ""
"Project-Id-Version: pigtickler\\n"
"Language: {}\\n"
"MIME-Version: 1.0\\n"
"Content-Type: text/plain; charset=UTF-8\\n"
"Content-Transfer-Encoding: 8bit\\n"
{}
"""
PLURALS = {"de": "n != 1", "fr": "n > 1"}  # for Poedit


def as_text(catalogue, tag=""):
    """A translation leaves out where each phrase is used, which the empty catalogue says."""
    write_po(file := io.BytesIO(), catalogue, width=120, omit_header=True, no_location=bool(tag))
    header = HEADER.format(tag, f'"Plural-Forms: nplurals=2; plural=({PLURALS[tag]});\\n"\n' if tag else "")
    return (header.partition("\n")[2] if tag else header) + file.getvalue().decode()


def brought_up_to_date(path, english):
    """A translation with an empty entry for each new phrase, and none for one that has gone."""
    with path.open("rb") as file:
        old, new = read_po(file), Catalog()
    for each in (each for each in english if each.id):
        was = old.get(each.id, each.context)
        new.add(each.id, was.string if was and was.id == each.id else None, context=each.context)
    return as_text(new, path.stem)


def compiled(path):
    return read_catalogue(path.read_bytes(), path.name).compiled


if __name__ == "__main__":
    EMPTY_CATALOGUE.write_text(as_text(english := extracted()), encoding="utf-8")
    for path in LANGUAGES.glob("*.po"):
        path.write_text(brought_up_to_date(path, english), encoding="utf-8")
        path.with_suffix(".mo").write_bytes(compiled(path))
