"""An organiser's notes read the same on paper and on the web page, and as CommonMark has them."""

import re
from textwrap import indent

import pytest

from paper import Pdf, assert_keeps_the_promises
from pigtickler.press.fonts import BOLD, BOLD_ITALIC, ITALIC, SANS, fonts_with
from pigtickler.wording.notes import note_blocks


@pytest.fixture
def printed(build):
    """The page of the programme that has the notes, its number, and the notes on the web page."""

    def printed(notes):
        folder = build(f"kind: league\nteams: [A, B]\nnotes: |\n{indent(notes, '  ')}", "--only", "season,share")
        assert_keeps_the_promises(folder / "season.pdf")
        pdf, html = Pdf(folder / "season.pdf"), (folder / "index.html").read_text(encoding="utf-8")
        page = next(number for number in range(len(pdf)) if pdf.count("From the organiser", number))
        return pdf, page, re.sub(r"\n", "", html[html.index('class="notes"') :])

    return printed


def test_a_nested_list_keeps_its_numbers(printed):
    pdf, page, html = printed("1. Punctual\n   - Warned\n   - Docked\n2. Sober")
    assert "1. Punctual • Warned • Docked 2. Sober" in pdf
    assert "<ol><li>Punctual<ul><li>Warned</li><li>Docked</li></ul></li><li>Sober</li></ol>" in html
    assert min(x for x, _ in pdf.places("Warned", page)) > pdf.places("Sober", page)[0][0] + 3


def test_a_rule_leaves_no_bullet(printed):
    pdf, _, html = printed("Above\n\n* * *\n\nBeneath")
    assert "Above Beneath" in pdf
    assert "<p>Above</p><hr /><p>Beneath</p>" in html


def test_a_table_has_columns(printed):
    pdf, page, html = printed("| Offence | Fine |\n| --- | ---: |\n| Tardiness | Sixpence |\n| Rudeness | A guinea |")
    assert "|" not in pdf.texts[page]
    [(_, left)], [(_, right)] = pdf.places("Tardiness", page), pdf.places("Sixpence", page)
    assert left == pytest.approx(right, abs=1)
    assert '<td>Tardiness</td><td style="text-align:right">Sixpence</td>' in html


def test_a_table_of_any_size_stays_on_the_page(printed):
    pdf, *_ = printed("|".join(f"h{n}" for n in range(40)) + "\n" + "-|" * 40 + "\n" + "word " * 300 + "|last")
    assert pdf.count("word") >= 300
    assert "h39" in pdf


@pytest.mark.parametrize("text", ["5*3 or 2*4", "+ 1 point", "-1 point", "<b>loud</b> <script>x</script>"])
def test_what_is_not_markdown_stays_as_it_was_typed(printed, text):
    pdf, page, html = printed(text)
    assert text in pdf.texts[page]
    assert f"<p>{text.replace('<', '&lt;').replace('>', '&gt;')}</p>" in html


def test_a_link_shows_its_address_and_a_picture_is_not_fetched(printed):
    pdf, _, html = printed("[Map](https://example.org/map) ![The hall](https://example.org/x.png) [No](javascript:x)")
    assert "Map (https://example.org/map) The hall" in pdf
    assert ("<img" in html, 'href="javascript' in html, '<a href="https://example.org/map">' in html) == (0, 0, 1)


def test_emphasis_inside_bold_is_still_bold():
    [block] = note_blocks("a **b *c* d** *e*")
    measured = fonts_with().measure(block.content, SANS, BOLD, 0)
    faces = {measured.text[run.start : run.end].strip(): run.face for run in measured.runs}
    assert [faces[letter] for letter in "abcde"] == [SANS, BOLD, BOLD_ITALIC, BOLD, ITALIC]
