"""Short labels that several sheets and sentences share: a goal, a field's size, a table's title and its effects."""

from collections.abc import Mapping

from markupsafe import Markup

from pigtickler.core.language import N_, Language
from pigtickler.core.words import joined
from pigtickler.game.field import Field, Outline
from pigtickler.game.match import Match
from pigtickler.game.scenario import Scenario
from pigtickler.game.tables import MOLESTATION, PUBLISHED, REPAIR, DiceRow, DiceTable, RowEffect
from pigtickler.game.teams import Squad, Star
from pigtickler.game.victory import Victory

STAR_NAMES = {Star.MANOEUVRE: N_("Manoeuvre"), Star.HIT: N_("Hit"), Star.RECOVERY: N_("Recovery")}
CREDIT = N_("Unofficial aid for Pig Tickler by Dave McCartney (Eureka Miniatures) · house rules from HyperBear.com")
TEAM_GAME, SOLO_GAME = N_("Team Pig Tickler"), N_("Pig Tickler")
ENDLESS_REPAIR = N_("This table can never finish the job: no row changes the points.")


def game_name(language: Language, game: Scenario) -> str:
    return language.text(SOLO_GAME if game.solo else TEAM_GAME)


def versus(language: Language, home: str, away: str) -> str:
    return language._("%(home)s v %(away)s", home=home, away=away)


def match_heading(language: Language, match: Match) -> str:
    if match.title or match.scenario.solo:
        return match.title or match.scenario.name
    return versus(language, *(team.name for team in match.teams)) if match.teams[1:] else match.teams[0].name


def rumps(language: Language, number: int) -> str:
    return language.ngettext("%(num)s rump", "%(num)s rumps", number)


def turns(language: Language, number: int) -> str:
    return language.ngettext("%(num)s turn", "%(num)s turns", number)


def minutes(language: Language, number: int) -> str:
    return language.ngettext("%(num)s minute", "%(num)s minutes", number)


def starters(language: Language, number: int) -> str:
    return language.ngettext("%(num)s starter", "%(num)s starters", number)


def substitutes(language: Language, number: int) -> str:
    return language.ngettext("%(num)s substitute", "%(num)s substitutes", number)


def squad_size(language: Language, squad: Squad) -> str:
    on_the_field = [starters(language, squad.starters)] if squad.starters else []
    return language.listed(
        on_the_field + ([] if squad.substitutes is None else [substitutes(language, squad.substitutes)])
    )


def _limits(language: Language, win: Victory) -> list[str]:
    return [word(language, limit) for word, limit in ((turns, win.turns), (minutes, win.minutes)) if limit]


def time_allowed(language: Language, win: Victory) -> str:
    return language.one_of(_limits(language, win))


def goal(language: Language, game: Scenario) -> str:
    win, scorers = game.victory, game.victory.scorers or 0
    goals = [
        rumps(language, win.rumps) if win.rumps else "",
        language._("a lead of %(rumps)s", rumps=win.lead) if win.lead else "",
        language.ngettext("%(num)s different scorer", "%(num)s different scorers", scorers) if scorers else "",
    ]
    values = {"goal": language.one_of(filter(None, goals)), "time": time_allowed(language, win)}
    if not win.timed:
        return language._("First to %(goal)s", **values)
    if win.rumps:
        return language._("First to %(goal)s, or the most after %(time)s", **values)
    if win.has_goal:
        return language._("First to %(goal)s, or the most rumps after %(time)s", **values)
    return language._("Most rumps in %(time)s", **values)


def goal_in_full(language: Language, game: Scenario) -> str:
    if game.has_our_solo_target:
        return language._("%(goal)s (our default).", goal=goal(language, game))
    return f"{goal(language, game)}."


_FIELDS = {  # within a sentence, and as a caption
    Outline.SQUARE: (N_("a square %(size)s across"), N_("A square %(size)s across")),
    Outline.CIRCLE: (N_("a circle %(size)s across"), N_("A circle %(size)s across")),
    Outline.HEXAGON: (N_("a hexagon %(size)s across the flats"), N_("A hexagon %(size)s across the flats")),
    Outline.RECTANGLE: (N_("a rectangle %(size)s by %(depth)s"), N_("A rectangle %(size)s by %(depth)s")),
}


def field_size(language: Language, field: Field, as_caption: bool = False) -> str:
    size, depth = language.length(field.size), language.length(field.height)
    words = language._(_FIELDS[field.shape][as_caption].message, size=size, depth=depth)
    is_default = not field.depth and field.size == Field().size
    return language._("%(size)s (our default)", size=words) if is_default else words


def page_of(language: Language, game: Scenario, table: str) -> str:
    """What follows the name of a published table: its page in the club's copy, if that is known."""
    page = dict(game.pages).get(table)
    return " " + language._("(p.\xa0%(page)s)", page=page) if page else ""


def untyped_tables(language: Language, game: Scenario) -> list[str]:
    """The published tables that this game rolls on, and that are not on its sheets."""
    left_out = {"collision", *(table.id for table in game.tables), *(["recovery"] if game.wound_points else [])}
    titles = PUBLISHED if game.has_molestation_table else {**PUBLISHED, MOLESTATION.id: N_("Molestation")}
    return [language.text(titles[name]) + page_of(language, game, name) for name in titles if name not in left_out]


def table_title(language: Language, table: DiceTable, game: Scenario) -> str:
    is_for_recovery = table.id == REPAIR.id and game.wounds_only and not table.club
    return language.text(PUBLISHED["recovery"] if is_for_recovery else table.title)


def when_rolled(language: Language, table: DiceTable, game: Scenario) -> str:
    dice = language._("%(number)sD%(sides)s", **table.dice._asdict())
    if table.id == MOLESTATION.id and table.club:
        return language._("the attacked lancer rolls %(dice)s, club table", dice=dice)
    if table.id == MOLESTATION.id:
        return language._("the attacked lancer rolls %(dice)s", dice=dice)
    if not table.club:
        return language._("%(dice)s, off the field", dice=dice)
    if table.id in PUBLISHED:
        return language._("%(dice)s, the club’s copy", dice=dice)
    if table.id == REPAIR.id and game.unicycle_damage:
        return language._("%(dice)s, the club’s repair table", dice=dice)
    return language._("%(dice)s, club table", dice=dice)


_EFFECTS: Mapping[RowEffect | None, str] = {
    RowEffect.SCORES: N_("Scores a rump"),
    RowEffect.RESIGNS: N_("He resigns"),
    RowEffect.DIES: N_("He dies"),
    RowEffect.RECOVERS: N_("He recovers"),
}


def row_effect(language: Language, row: DiceRow, table: DiceTable, game: Scenario) -> str:
    """What a row does under the options in force, as short sentences with no last stop."""
    effects = [
        _change_in_points(language, row, is_healing=table.id == REPAIR.id and game.wounds_only, game=game),
        _wound(language, row, table, game) if row.is_a_wound else "",
        language.text(_EFFECTS.get(row.effect, "")),
    ]
    return joined(". ", effects) or (language._("Nothing") if row.effect is RowEffect.NOTHING else "")


def _change_in_points(language: Language, row: DiceRow, is_healing: bool, game: Scenario) -> str:
    if row.damage is None or not (game.unicycle_damage or is_healing):
        return ""
    if row.damage == "clear":
        return language._("All points gone") if is_healing else language._("All damage gone")
    if row.damage == 0:
        return language._("No change")
    if is_healing:
        return _wound_points(language, row.damage)
    return language._("%(change)s damage", change=_signed(row.damage))


def _wound(language: Language, row: DiceRow, table: DiceTable, game: Scenario) -> str:
    if not game.wound_points:
        return language._("He stays wounded") if table.id == "recovery" else language._("He is wounded")
    return (
        _wound_points(language, row.wounds) if row.wounds else language._("+1 wound point; +2 on a double (our ruling)")
    )


def _wound_points(language: Language, change: int) -> str:
    return language.ngettext("%(change)s wound point", "%(change)s wound points", abs(change), change=_signed(change))


def _signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def with_full_stop(text: str) -> str:
    return text if text[-1] in ".!?:…" else f"{text}."


def things_needed(language: Language, game: Scenario) -> str:
    """A scenario's own list, for before the teams are known."""
    _, pieces = language._, len(game.field.terrain)
    things = [
        _("The published game"),
        _("a lancer each") if game.solo else _("the lancers"),
        _("the pig"),
        _("two stokers") if game.two_stokers else _("a stoker"),
        _("the referee"),
        game.uses_deck and _("the deck"),
        game.secret_feats and _("the feat cards"),
        game.victory.minutes and _("a clock"),
        pieces and language.ngettext("%(num)s piece of terrain", "%(num)s pieces of terrain", pieces),
    ]
    return f"{language.listed(filter(None, things))}."


def headed(title: str, text: str) -> Markup:
    """A rule as one paragraph, with its title in bold."""
    return Markup("<b>{}</b> {}").format(with_full_stop(title), text).rstrip() if title else Markup("{}").format(text)
