kind: league
teams: sign-up.csv
columns: {Reserve driver: ignore}
groups: 2
playoffs: 4
third_place: true
round_scenarios: {final: cup-final}
days_between: 14
start: 2027-01-12
times: ["19:30"]
results: groups.csv
