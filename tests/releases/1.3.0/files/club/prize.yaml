kind: deck
title: Prize
teams: [Red, Blue]
deck: {fill: 18, gap: 3, extra_cards: events.csv}
