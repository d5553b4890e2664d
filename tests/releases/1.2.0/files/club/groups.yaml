kind: league
teams: [{name: Ash, starters: [Able, Cole, Dane, Eli], substitutes: 4}, Birch, Cedar, Damson, Elm, Larch]
groups: 2
playoffs: 4
third_place: true
keep_apart: [Ash, Damson]
round_scenarios: {final: cup-final}
days_between: 14
start: 2027-01-12
times: ["19:30"]
results: groups.csv
