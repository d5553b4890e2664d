kind: league
title: Winter League
venue: The Drill Hall
teams:
  - ../teams/red-lancers.yaml
  - ../teams/blue-hussars.yaml
  - Green Dragoons
  - Gold Yeomanry
  - Purple Fusiliers
  - {name: The Vicar's Own, colour: teal, emblem: teapot}
playoffs: 4
start: 2027-01-12
skip_dates: [2027-02-16]
pitches: 2
scenarios: [regulation, ../cobbles.yaml, last-train]
deductions: {Gold Yeomanry: 1}
results: results.csv
