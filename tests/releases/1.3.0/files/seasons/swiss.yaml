kind: league
title: Swiss, with a new name and a latecomer
teams: [Ash, Birch, Cedar, Damson, Newts, Fir, Gorse, Hazel]
schedule: swiss
rounds: 4
playoffs: 2
start: 2027-01-05
timezone: Europe/London
pitches: 2
times: ["19:00", "20:30"]
scenarios: {deal: balaclava}
results: swiss.csv
