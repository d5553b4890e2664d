"""A season's counters, figures and terrain."""

from pigtickler.aids.components.house_style import ACCENT, INK, HouseStyle
from pigtickler.aids.match import tokens
from pigtickler.aids.match.counters import lancer_counters
from pigtickler.aids.match.figures import field_figures, figure_section, lancer_figures
from pigtickler.aids.match.terrain_pieces import terrain_section
from pigtickler.game.teams import Livery
from pigtickler.league.season import Season
from pigtickler.press.pdf import Page

# A pitch's tokens serve whoever plays there: home is red and away black, as with playing cards.
_ENDS = (Livery(ACCENT, "hearts", "zigzag"), Livery(INK, "spades", "dots"))


def season_pieces(house: HouseStyle, season: Season) -> list[Page]:
    """A set for each pitch, and every team's own counters and figures."""
    sheet, scenarios = tokens.token_sheet(house, season.league.title), season.current_scenarios
    squads = {team: season.squads.turnouts(team, season.rounds) or [team] for team in season.league.teams}
    everyone = [
        (team, list({each.number: each for squad in own for each in squad.lancers}.values()))
        for team, own in squads.items()
    ]
    starters = max(len(squad.card_holders) for own in squads.values() for squad in own)
    sides = [tokens.CounterSet(livery, starters, max(len(lancers) for _, lancers in everyone)) for livery in _ENDS]
    blocks, is_of_teams = [], not season.league.heats  # a heat is kept on its scorecard, and needs no counters
    for _ in range(0 if is_of_teams else season.pitches * any(each.bribes for each in scenarios)):
        blocks += tokens.bribe_deck(sheet, season.league.heat_size)
    for pitch in range(1, season.pitches * is_of_teams + 1):
        blocks += tokens.piece_section(
            sheet,
            house._("Pitch %(number)s", number=pitch),
            house._("the home team is hearts"),
            tokens.table_counters(house, scenarios, sides),
        )
        blocks += tokens.bribe_slips(sheet, scenarios)
    counters = [each for team, lancers in everyone for each in lancer_counters(house, team, lancers) if is_of_teams]
    blocks += tokens.piece_section(
        sheet, house._("The lancers"), house._("for the dugouts"), counters
    ) + tokens.base_section(sheet, everyone)
    figures = field_figures(sheet, any(each.two_stokers for each in scenarios)) * season.pitches
    figures += [figure for team, lancers in everyone for figure in lancer_figures(sheet, team, lancers)]
    terrain = terrain_section(sheet, scenarios, season.pitches)
    return sheet.pages(blocks + figure_section(sheet, figures) + terrain, house._("Pieces"), even=True)
