kind: league
teams: [Ash, Birch, Cedar, Damson]
schedule: manual
playoffs: 2
results: manual.csv
