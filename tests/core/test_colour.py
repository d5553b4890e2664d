import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import ImageColor

from pigtickler.aids.components.house_style import TINT, HouseStyle
from pigtickler.core.colour import BLACK, WHITE, Colour
from pigtickler.core.printing import A4
from pigtickler.press.fonts import fonts_with

channel = st.integers(0, 255)


def test_contrast_agrees_with_wcag():
    assert BLACK.contrast(WHITE) == pytest.approx(21)
    assert Colour.of("#767676").contrast(WHITE) == pytest.approx(4.54, abs=0.01)


@given(st.builds(Colour, channel, channel, channel))
def test_text_is_readable_with_any_team_colour(fill):
    colours = HouseStyle(fonts_with(), A4, saver=False).colours(fill)
    assert colours.reverse.contrast(fill) >= 4.5
    assert min(colours.text.contrast(WHITE), colours.text.contrast(TINT)) >= 4.5


@pytest.mark.parametrize(("one", "other", "alike"), [("navy", "darkblue", True), ("darkred", "navy", False)])
def test_which_colours_are_hard_to_tell_apart(one, other, alike):
    assert Colour(*ImageColor.getrgb(one)).resembles(Colour(*ImageColor.getrgb(other))) is alike
