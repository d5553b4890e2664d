"""The club's file, which holds for every other in its folder and in those below."""

from pathlib import Path

from pigtickler.core.club import Club
from pigtickler.core.file_kinds import CLUB_FILES, FileKind
from pigtickler.core.problems import Place
from pigtickler.formats.club_lookup import nearest_club
from pigtickler.formats.file_shape import check_version, kind_key, version_key
from pigtickler.formats.pictures import PICTURE
from pigtickler.formats.printing import deck_key, print_key
from pigtickler.formats.scalars import NAME, TEXT, number, whole
from pigtickler.formats.scenario.tables import TABLES
from pigtickler.formats.shapes import Key, Shape
from pigtickler.formats.sheets.stated import columns_key
from pigtickler.formats.time_zones import TIMEZONE
from pigtickler.game.pace import PACES, USUAL, Pace
from pigtickler.game.scenario import Scenario
from pigtickler.game.scenario_checks import scenario_problems
from pigtickler.game.tables import MOLESTATION
from pigtickler.storage.loader import Loader
from pigtickler.storage.yaml_reader import read_yaml

CLUB_DEFAULTS = ("print", "deck", "timezone")  # the keys that other files take over
_CHANCE = number(0, 1)
_PAGE = whole(1, 999)


class PagesShape(Shape):
    noun = "pages"
    manoeuvre = Key(_PAGE, "The page of the manoeuvre table.", also=["maneuver"])
    hit = Key(_PAGE, "Of Hit Adjudication.", also=["hit adjudication"])
    recovery = Key(_PAGE, "Of Recovery.")
    hot_coals = Key(_PAGE, "Of Hot Coals.")
    molestation = Key(_PAGE, "Of the published table for the pig's attack.")
    collision = Key(_PAGE, "Of Collision, in the Terrain house rules.")


class PublishedShape(Shape):
    noun = "the published rules"

    placing = Key(TEXT, "How a lancer is placed at the start.")
    moving = Key(TEXT, "How he rides.")
    attacking = Key(TEXT, "How he attacks, and what follows a rump.")
    pig = Key(TEXT, "How the pig moves, and whom it attacks.")
    stoker = Key(TEXT, "How the stoker moves, stokes and flings his coals.")
    referee = Key(TEXT, "How the referee interrupts a move.")
    recovery = Key(TEXT, "How a wounded lancer recovers.")


class PaceShape(Shape):
    noun = "pace"
    rump = Key(_CHANCE, "The chance, from 0 to 1, that a lancer scores in an activation.")
    attack = Key(_CHANCE, "That the pig attacks an enemy.")
    coals = Key(_CHANCE, "That the stoker wounds one.")
    recovers = Key(_CHANCE, "That a Recovery roll brings a man back.")
    lost = Key(_CHANCE, "That it puts him out.")
    minutes = Key(number(0.1, 60, "minutes"), "The minutes that an activation takes. Default 1.")

    @property
    def pace(self) -> Pace:
        return PACES[USUAL]._replace(**{name: float(chance) for name, chance in self.values.items()})

    def check(self, loader: Loader) -> None:
        if self.pace.recovers + self.pace.lost > 1:
            self.refuse(
                "lost" if self.lost else "recovers", loader, "recovers and lost add up to over 1.", "lower one."
            )


class ClubFile(Shape):
    noun = "a club"
    kind = kind_key(FileKind.CLUB)
    version = version_key()
    name = Key(NAME, "The club's name, for covers, footers and the backs of cards.")
    logo = Key(PICTURE, "Its picture, which goes wherever its name does.")
    contact = Key(TEXT, "How a passer-by can find the club, for the sign at a show.")
    timezone = Key(TIMEZONE, "For leagues that give none.")
    tables = Key(TABLES, "Its copies of the published tables, for every scenario that has none of its own.")
    pages = Key(PagesShape.value_type(), "Where those are in its copy of the game. Each mention gains the page.")
    published = Key(PublishedShape.value_type(), "The published rules for a go, in its own words, to print in place.")
    pace = Key(PaceShape.value_type(), "Its own assumptions for a play-test.")
    columns = columns_key()
    print = print_key()
    deck = deck_key()

    def check(self, loader: Loader) -> None:
        loader.report.add(scenario_problems(Scenario("", tables=self.tables or (), source=self.source)))

    @property
    def club(self) -> Club:
        return Club(
            self.name or "", self.logo, Path(self.source.place.file) if self.values else None, self.contact or ""
        )

    def applied_to(self, scenario: Scenario) -> Scenario:
        """Options replace two of the published tables, and so the club's copies of them."""
        if not (self.tables or self.pages or self.pace or self.published):
            return scenario
        replaced = {MOLESTATION.id: scenario.unicycle_damage, "recovery": scenario.wound_points}
        own = {table.id for table in scenario.tables} | {name for name in replaced if replaced[name]}
        pages = ((name.replace("_", "-"), page) for name, page in (self.pages.values if self.pages else {}).items())
        steps = (self.published.values if self.published else {}).items()
        return scenario._replace(
            published=tuple((name, words) for name, words in steps if words and not replaced.get(name)),
            tables=(*scenario.tables, *(table for table in self.tables or () if table.id not in own)),
            pages=tuple((name, page) for name, page in pages if not replaced.get(name)),
            pace=self.pace.pace if self.pace else scenario.pace,
        )


def club_for(folder: Path, loader: Loader) -> ClubFile:
    """The nearest one; or, if there is none, one that says nothing."""
    if file := nearest_club(folder, loader):
        with loader.report.catching():
            check_version(root := read_yaml(file, loader))
            return ClubFile.read(root, loader)
    return ClubFile(Place(CLUB_FILES[0]))
