kind: league
title: The Wessex Campaign
schedule: series
scenarios: [regulation, scrapyard, last-train, regulation]
carry_over: [deaths, damage]
teams:
  - name: Wessex Yeomanry
    starters: [Ashby, Blythe, Corbet, Dunmow]
    substitutes: [Ellery, Frobisher, Gault, Hartopp, {name: Sayle, first_round: 3}]
  - name: Green Howlers
    starters: [Ingram, Jessop, Kemble, Lacey]
    substitutes: [Marlow, Napier, Orde, Pym]
results: results.csv
