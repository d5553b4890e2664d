kind: league
title: Swiss
teams: [Red Kites, Ash, Blue Jays, Cedar, Damson, Elm, Fir]
schedule: swiss
rounds: 4
playoffs: 2
start: 12 January 2027
skip_dates: [2027-01-19]
pitches: 2
points: {win: 2, draw: 1, bye: 1.5}
scenarios: {generate: 1854, terrain: true}
results: swiss.csv
