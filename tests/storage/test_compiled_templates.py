import jinja2
import pytest

from pigtickler.storage import compiled_templates as compiled


@pytest.fixture
def render(tmp_path, monkeypatch):
    """As a new process would, with the templates and their cache in a folder of the test's own."""
    monkeypatch.setattr(compiled, "TEMPLATES", tmp_path)
    (tmp_path / "rule.jinja").write_text("{{ 1 + 1 }} rumps")

    def render(**options):
        loader = jinja2.FileSystemLoader(tmp_path)
        return (
            jinja2.Environment(loader=loader, bytecode_cache=compiled.CompiledTemplates(options), **options)
            .get_template("rule.jinja")
            .render()
        )

    return render


def test_a_template_is_compiled_once_until_it_is_edited(render, tmp_path):
    assert render() == "2 rumps"
    (kept,) = (tmp_path / "__pycache__").iterdir()
    written = kept.stat().st_ino
    assert (render(), kept.stat().st_ino) == ("2 rumps", written)
    (tmp_path / "rule.jinja").write_text("{{ 2 + 1 }} rumps")
    assert render() == "3 rumps"


def test_a_cache_that_was_cut_short_is_made_again(render, tmp_path):
    render()
    (kept,) = (tmp_path / "__pycache__").iterdir()
    whole = kept.read_bytes()
    for length in range(0, len(whole), 7):
        kept.write_bytes(whole[:length])
        assert render() == "2 rumps"


def test_templates_render_where_nothing_can_be_kept(render, tmp_path):
    (tmp_path / "__pycache__").write_text("in the way")
    assert render() == "2 rumps"


def test_other_options_do_not_get_the_old_template(render, tmp_path):
    (tmp_path / "rule.jinja").write_text("{{ '<' }}")
    assert (render(), render(autoescape=True)) == ("<", "&lt;")
