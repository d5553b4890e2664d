"""What the studio calls each printed thing."""

import re

_LABELS = {
    **dict.fromkeys(("tokens", "tokens.pdf"), "Pieces"),
    **dict.fromkeys(("match", "match.pdf"), "Match sheet"),
    "season.pdf": "The programme",
    "fixtures.csv": "The fixtures",
    "fixtures.ics": "The dates",
    "index.html": "The league’s web page",
    "standings.png": "A picture",
    "rulebook-booklet.pdf": "The rulebook, as a booklet",
    "deck-press.pdf": "The deck, for a print shop",
    "ORDER.txt": "What to order",
    "tts/deck.json": "The saved object",
}


def printout_label(name: str) -> str:
    """What to call a section, or a file that a build writes."""
    return _LABELS.get(name) or re.sub(r"-0*", " ", name.removesuffix(".pdf")).capitalize()
