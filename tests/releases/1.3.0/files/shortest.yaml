kind: match
teams: [Red, Blue]
