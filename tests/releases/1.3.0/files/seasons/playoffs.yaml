kind: league
title: In the play-offs
teams: [Ash, Birch, Cedar, Damson]
playoffs: 4
start: 2027-03-02
timezone: Europe/Paris
print: {language: fr}
scenarios: [second-post, relief, sealed-orders]
results: playoffs.csv
