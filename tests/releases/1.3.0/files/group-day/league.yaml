# One day, two groups, and then semi-finals, a match for third place and a final.
kind: league
title: The Spring Tourney
venue: The Drill Hall
teams: [Red Lancers, Blue Hussars, Green Dragoons, Gold Yeomanry, Purple Fusiliers, Grey Carabiniers, Orange Rifles]
groups:
  North: [Red Lancers, Blue Hussars, Green Dragoons, Gold Yeomanry]
  South: [Purple Fusiliers, Grey Carabiniers, Orange Rifles]
playoffs: 4
third_place: true
round_scenarios: {final: cup-final}
start: 6 March 2027
days_between: 0
pitches: 3
times: ["10:00", "11:15", "12:30", "14:30", "16:00"]
timezone: Europe/London
notes: |
  ## Lateness
  - A team has **ten minutes** of grace.
  - After that it concedes.
print: {kit: short}
