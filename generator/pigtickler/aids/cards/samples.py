"""The cards on which a theme is tried: short names and long, and all that a card can carry."""

from pigtickler.aids.cards.deck import DeckContents
from pigtickler.core.language import Language
from pigtickler.core.printing import EventCard
from pigtickler.game.liveries import LiveryChoice, liveries
from pigtickler.game.scenario import Scenario
from pigtickler.game.teams import Lancer, Mount, Star, Team


def sample_contents(language: Language) -> DeckContents:
    _ = language._
    names = (_("Red Lancers"), _("The Worshipful Company of Wheelwrights"), _("Gold"))
    squads = (
        (Lancer(1, "Ashby"), Lancer(2, "Blythe", Star.HIT, player="Sam"), Lancer(3)),
        (
            Lancer(12, "Lieutenant-Colonel Montmorency Plantagenet-Wibberley", Star.MANOEUVRE, player="Alexandra"),
            Lancer(450, "Dunmow", mount=Mount.PENNY_FARTHING, arrives=3),
        ),
        (Lancer(7, "Pym", Star.RECOVERY), Lancer(8, "Orde")),
    )
    dressed = liveries([LiveryChoice(name) for name in names])
    teams = [Team(name, livery, squad) for name, livery, squad in zip(names, dressed, squads, strict=True)]
    event = EventCard(_("Tea Interval"), _("Everybody stops. The stoker pours, and the pig is given a biscuit."))
    return DeckContents(teams, [Scenario("", unicycle_damage=True)], jokers=1, events=[event])
