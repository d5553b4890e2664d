kind: league
title: Heats, with a latecomer
schedule: heats
lancers: [Ada, Ben, Cy, Di, Ed, Flo, Gus, Hal, Ivy, Jo, Kit]
rounds: 3
playoffs: 4
start: 2027-04-06
timezone: Europe/London
results: heats.csv
