"""The season as one web page that needs no other file, for a phone or the club's site."""

import base64
from functools import partial

from markupsafe import Markup

from pigtickler.aids.components.house_style import HouseStyle
from pigtickler.core.bundled import TEMPLATES
from pigtickler.core.colour import WHITE
from pigtickler.core.image_file import ImageFile
from pigtickler.game.teams import Team
from pigtickler.league.results.lancers import the_fallen, top_scorers
from pigtickler.league.season import Season
from pigtickler.storage.images import encoded, media_type
from pigtickler.storage.ownership import MAKER
from pigtickler.wording.fixtures import fixture_lines, round_date
from pigtickler.wording.league import finishes, round_name, score_key
from pigtickler.wording.notes import notes_as_html
from pigtickler.wording.standings import StandingsTable, champions_title
from pigtickler.wording.templates import environment
from pigtickler.wording.terms import CREDIT, game_name

_EMBLEM, _LOGO = 8, 20  # millimetres at 300 dpi, which is sharp on a phone


def web_page(house: HouseStyle, season: Season) -> bytes:
    league, language = season.league, house.language
    rounds = [(round_, fixture_lines(language, round_)) for round_ in season.rounds]
    played = [
        (round_, done)
        for round_, lines in reversed(rounds)
        if round_.begun and (done := [each for each in lines if not each.fixture.pending])
    ]
    coming = [
        (round_, rest)
        for round_, lines in rounds
        if round_.to_play and (rest := [each for each in lines if each.fixture.pending or not round_.begun])
    ]
    coming.sort(key=lambda pair: pair[0] is not season.next_round)
    emblems = [team.livery.emblem for team in league.teams]
    page = (
        environment(language)
        .get_template("web/season.html.jinja")
        .render(
            league=league,
            season=season,
            table=StandingsTable(language, season),
            champions_title=champions_title(language, season),
            notes=notes_as_html(league.notes),
            played=played,
            coming=coming,
            rounds_to_pair=season.rounds_to_pair,
            key=score_key(language, (each for round_ in season.rounds for each in round_.fixtures)),
            scorers=top_scorers(season.careers),
            fallen=the_fallen(season.careers),
            tag=language.tag,
            game=game_name(language, season.scenarios[0]),
            finishes=partial(finishes, language),
            round_name=partial(round_name, language),
            round_date=partial(round_date, language),
            index={team: number for number, team in enumerate(league.teams)},
            styles=[_emblem_style(house, team) for team in league.teams],
            drawings={name: _drawing(name) for name in emblems if isinstance(name, str)},
            logo=league.logo and _embedded(house, league.logo, _LOGO),
            white=WHITE,
            credit=CREDIT,
            maker=MAKER,
        )
    )
    return page.encode()


def _emblem_style(house: HouseStyle, team: Team) -> Markup:
    """Made only of colours and base 64, so it is safe in a style sheet."""
    colour, emblem = house.colours(team.livery.colour).text.hexadecimal, team.livery.emblem
    if isinstance(emblem, str):
        return Markup(f"color:{colour}")
    ground = "transparent" if emblem.shows_on(WHITE) else colour
    return Markup(f"background:{ground} url({_embedded(house, emblem, _EMBLEM)}) center/contain no-repeat")


def _drawing(name: str) -> Markup:
    """One of our own SVG files, as a symbol for the page to use."""
    text = (TEMPLATES / "art" / f"{name}.svg").read_text(encoding="utf-8")
    return Markup(
        text.replace('<svg xmlns="http://www.w3.org/2000/svg"', f'<symbol id="{name}"').replace("</svg>", "</symbol>")
    )


def _embedded(house: HouseStyle, picture: ImageFile, longest: float) -> str:
    data = encoded(picture, longest * min(picture.width / picture.height, 1), house.fonts.users_files)
    return f"data:{media_type(data)};base64,{base64.b64encode(data).decode()}"
