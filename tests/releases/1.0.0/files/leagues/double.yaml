kind: league
teams: [Ash, Birch, Cedar, Damson, Elm]
schedule: double-round-robin
start: 2027-02-02
days_between: 14
pitches: 1
scenarios: [friendly, pairs]
withdrawn: {Birch: 2}
tiebreaks: [wins, buchholz]
results: double.csv
