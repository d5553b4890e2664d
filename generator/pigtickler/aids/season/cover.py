"""The cover of the season programme."""

from pigtickler.aids.art import art, team_emblem
from pigtickler.aids.blocks import centred, double_frame
from pigtickler.aids.look import ACCENT, GREY, INK, Look
from pigtickler.aids.sheet import CREDIT, MARGIN, dotted
from pigtickler.basics.words import counted, long_date
from pigtickler.league.season import Season
from pigtickler.press.pdf import Page
from pigtickler.press.sketch import Sketch, beside, spread, stack
from pigtickler.press.text import CENTRE

_EMBLEMS_A_ROW = 10
_MOST_EMBLEMS = 30


def cover(look: Look, season: Season) -> Page:
    league = season.league
    page = double_frame(Sketch(*look.paper.size), MARGIN, weight=1.1)
    width = page.width - 2 * MARGIN - 24
    days = sorted({each.day for each in season.rounds if each.day})
    dates = " to ".join(map(long_date, dict.fromkeys(days[:1] + days[-1:])))
    facts = dotted(counted(len(league.teams), "team"), counted(len(season.rounds), "round"))
    details = [look.italic(15).fit(text, width, 13, CENTRE) for text in (dates, league.venue, facts) if text]
    parts = [
        stack(
            [look.caps(13, ACCENT).line("TEAM PIG TICKLER"), look.italic(15).line("Programme of the Season")], 2, CENTRE
        ),
        stack([look.serif(54).fit(league.title, width, 48, CENTRE), art("flourish", 90, colour=ACCENT)], 3, CENTRE),
        _joust(season, width),
        stack(details, 1.5, CENTRE),
        _champion(look, season, width) or _emblems(look, season),
    ]
    room = page.height - 2 * MARGIN - 10
    page.centre(spread(parts, room), page.width / 2, MARGIN + room / 2 + 2)
    return Page(
        page.put(look.sans(7.5, GREY).line(CREDIT), page.width / 2, page.height - MARGIN - 4, CENTRE, 1), "Cover"
    )


def _joust(season: Season, width: float) -> Sketch:
    first, second = (team.livery.colour for team in season.league.teams[:2])
    figures = [
        art("unicycle", 58, colour=first),
        art("pig", 42),
        art("penny-farthing", 58, colour=second, mirrored=True),
    ]
    row = beside(figures, 1, down=1)
    return centred(row, width).rule(row.height, INK, 0.4)


def _champion(look: Look, season: Season, width: float) -> Sketch | None:
    if not (team := season.champion):
        return None
    colour = look.colours(team.livery.colour).text
    lines = [
        art("cup", 14, colour=colour),
        look.caps(10).line("CHAMPIONS"),
        look.serif(24, colour).fit(team.name, width, 14, CENTRE),
    ]
    return stack(lines, 1.5, CENTRE)


def _emblems(look: Look, season: Season) -> Sketch:
    badges = [team_emblem(look, team, 11) for team in season.league.teams[:_MOST_EMBLEMS]]
    rows = -(-len(badges) // _EMBLEMS_A_ROW)
    each = -(-len(badges) // rows)
    return stack([beside(badges[start : start + each], 4.5) for start in range(0, len(badges), each)], 3, CENTRE)
