"""Secret feats, as cards to draw."""

import math
from collections.abc import Sequence

from pigtickler.aids.cards.sheets import card_sheets
from pigtickler.aids.components.art import Sign, icon
from pigtickler.aids.components.blocks import double_frame
from pigtickler.aids.components.house_style import ACCENT, GREY, HouseStyle
from pigtickler.core.units import Size
from pigtickler.game.club_rules import Feat
from pigtickler.game.scenario import Scenario
from pigtickler.press.imposition import centred_grid
from pigtickler.press.layout import Column, Line, Row, Text, badged
from pigtickler.press.measures import Space, TypeSize
from pigtickler.press.pdf import Page
from pigtickler.press.sketch import Align, Sketch
from pigtickler.wording.terms import rumps

_CARD = Size(63, 52)
_INSIDE = Size(_CARD.width - 11, _CARD.height - 10)


def feat_cards(house: HouseStyle, scenarios: Sequence[Scenario], drawers: int = 2, sets: int = 1) -> list[Page]:
    """With too few feats for everyone to draw one, each is printed more than once."""
    faces = []
    for scenario in (each for each in scenarios if each.secret_feats):
        own = [_card(house, scenario, feat) for feat in scenario.secret_feats]
        faces += own * math.ceil(drawers / len(own)) * sets
    grid = centred_grid(house.paper.size, _CARD)
    assert grid
    return card_sheets(grid, faces, house._("Secret feats"))


def _card(house: HouseStyle, scenario: Scenario, feat: Feat) -> Sketch:
    """Words that cannot fit are never cut short: the scenario's page has them whole."""
    head = Column(
        [
            Line(house._("SECRET FEAT · CLUB RULE"), house.caps(TypeSize.FINE, ACCENT)),
            Text(feat.title, house.serif(TypeSize.HEADING), align=Align.CENTRE, height=9),
        ],
        align=Align.CENTRE,
    ).sketch(_INSIDE.width)
    worth = Row(
        [icon(Sign.RUMP, 4, ACCENT), Line(rumps(house.language, feat.rumps), house.bold(TypeSize.BODY))],
        gap=Space.TIGHT,
    )
    origin = Text(scenario.name, house.italic(TypeSize.FINE, GREY), align=Align.CENTRE)
    foot = Column([worth, origin], align=Align.CENTRE).sketch(_INSIDE.width)
    room, style = _INSIDE.height - head.height - foot.height, house.sans(TypeSize.BODY)
    text = style.fit(feat.text, _INSIDE.width, room, Align.CENTRE)
    if text.height > room:
        text = style.fit(house._("See the scenario’s page."), _INSIDE.width, room, Align.CENTRE)
    words = Column([head, text, foot], align=Align.CENTRE, spread_over=_INSIDE.height)
    return badged(double_frame(Sketch(*_CARD), 3, ACCENT, 0.4), words).shared()
