kind: league
title: Winter League
edition: NEW              # keeps its calendar events apart from any other season's

# Each is a name, or a team file such as teams/red.yaml.
teams: [Red Lancers, Blue Hussars, Green Dragoons, Gold Yeomanry]

schedule: round-robin     # or double-round-robin, swiss, knockout, series, manual
playoffs: 2               # a knock-out of the top 2, 4 or 8; remove it for none
# groups: 2               # a round robin in each
# start: 12 January 2027
days_between: 7
# timezone: Europe/London
pitches: 2                # tables in the hall
scenarios: [regulation]   # one a round, repeating; or {deal: balaclava}
print: {kit: short}       # one scorecard a match; or full, for counters

# Your own house rules, for the programme and the web page.
# notes: |
#   ## Lateness
#   ## Time limits
#   ## Disputes

# The first build writes this file. Type the scores into it, or use: pigtickler league result
results: results.csv
