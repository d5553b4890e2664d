kind: league
title: The Convention Cup
venue: The Corn Exchange
notes: The tea urn is by pitch 3. Hand each result to the desk as soon as you have it.
teams: sign-up.csv
schedule: knockout
start: 6 March 2027
days_between: 0
pitches: 3
times: ["10:00", "11:00", "12:00", "14:30", "16:00"]
scenarios: [pairs, pairs, last-train, regulation]
results: results.csv
