"""The manual, the schema, the examples and the code say the same thing."""

import json
import re
import runpy

import jsonschema
import pytest
import typer
import yaml

from paper import EXAMPLES, ROOT, Pdf
from pigtickler.cli.commands import app
from pigtickler.core.bundled import built_in_scenarios, card_phrases
from pigtickler.core.codes import Code
from pigtickler.core.file_kinds import FileKind
from pigtickler.game.liveries import EMBLEMS
from pigtickler.game.team_checks import WAIVABLE

PAGES = {path: path.read_text(encoding="utf-8") for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]}
SAMPLES = [text for page in PAGES.values() for text in re.findall(r"```yaml\n(.*?) *```", page, re.DOTALL)]
IN_EVERY_FILE = {"kind", "version", "columns", "print", "deck"}


def page(name):
    return PAGES[ROOT / "docs" / "reference" / f"{name}.md"]


def mappings(schema):
    """The properties of every mapping in a schema."""
    if isinstance(schema, dict) and "properties" in schema:
        yield schema["properties"]
    for child in schema.values() if isinstance(schema, dict) else schema if isinstance(schema, list) else ():
        yield from mappings(child)


@pytest.fixture
def schemas(run):
    return {kind: json.loads(run("schema", kind).stdout) for kind in FileKind}


def test_the_key_tables_are_fresh_and_cover_the_schema(schemas):
    tables = runpy.run_path(ROOT / "docs" / "key_tables.py")
    assert tables["renewed"]() == page("keys"), "run make docs"
    in_the_manual = {frozenset(shape.keys) for shape in tables["SHAPES"].values()}
    in_the_schema = {frozenset(keys) for keys in mappings(list(schemas.values()))}
    assert {keys - IN_EVERY_FILE for keys in in_the_manual} == {
        keys - IN_EVERY_FILE for keys in in_the_schema - {frozenset(card_phrases())}
    }


@pytest.mark.parametrize("kind", FileKind)
def test_the_keys_of_the_schema_are_the_keys_accepted(schemas, problems, kind):
    jsonschema.Draft7Validator.check_schema(schemas[kind])
    [refusal] = [each for each in problems(f"kind: {kind}\nzzz: 1") if each["code"] == "unknown-key"]
    assert set(re.findall(r"\w+", refusal["fix"])) - {"use", "or"} == set(schemas[kind]["properties"])


@pytest.mark.parametrize("text", SAMPLES)
def test_every_sample_in_the_manual_is_a_good_file(found, text):
    assert found(text) == []


@pytest.mark.parametrize(
    "path",
    [*(each for each in sorted(EXAMPLES.rglob("*.yaml")) if each.stem != "words"), *built_in_scenarios().values()],
    ids=lambda p: p.name,
)
def test_every_example_passes_check_and_the_schema(run, schemas, path):
    assert run("check", path, "--strict").exit_code == 0
    keys = json.loads(json.dumps(yaml.safe_load(path.read_bytes()), default=str))
    jsonschema.validate(keys, schemas[keys["kind"]])


def test_every_command_and_flag_is_in_the_manual():
    for name, command in typer.main.get_command(app).commands.items():
        for words, leaf in [(f"{name} {n}", c) for n, c in getattr(command, "commands", {}).items()] or [
            (name, command)
        ]:
            row = re.search(rf"^\| `{words}\b.*\|(.*)\|$", page("commands"), re.MULTILINE)[1]
            flags = {flag for each in leaf.params for flag in (*each.opts, *each.secondary_opts) if flag[0] == "-"}
            assert set(re.findall(r"`(.+?)`", row)) == flags - {"--output"}


def test_the_lists_in_the_manual_are_complete():
    assert all(f"`{name}`" in page("scenarios") for name in built_in_scenarios())
    assert [code for code in Code if not any(f"`{code}`" in text for text in PAGES.values())] == []
    assert all(name in page("keys") for name in EMBLEMS)
    waivable = "".join(table for table in page("rules").split("\n\n") if "unless waived" in table)
    assert set(re.findall(r"^\| `([\w-]+)`", waivable, re.MULTILINE)) == set(WAIVABLE)


def test_every_link_leads_somewhere():
    for path, text in PAGES.items():
        for file, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", text):
            target = (path.parent / file).resolve() if file else path
            assert target.exists(), f"{path.name}: {file}"
            assert not anchor or f"# {anchor.replace('-', ' ')}\n" in PAGES[target].lower().replace("`", ""), (
                f"{path.name}: {anchor}"
            )


def test_the_sample_kit_says_what_the_demo_does(run):
    run("demo")
    assert Pdf(ROOT / "output" / "sample-kit.pdf").texts == Pdf("output/demo/kit.pdf").texts, "run make gallery"
