# Fourteen members, each for himself: three rounds of heats and a final, in one evening.
kind: league
title: The Club Championship
venue: The Drill Hall
schedule: heats
lancers: [Ada, Ben, Cy, Di, Ed, Flo, Gus, Hal, Ivy, Jo, Kit, Len, Max, Ned]
rounds: 3
playoffs: 4
start: 16 March 2027
days_between: 0
times: ["19:00", "19:45", "20:30", "21:15"]
timezone: Europe/London
results: results.csv
