kind: match
title: The Challenge Cup
date: 12 January 2027
venue: The Drill Hall
scenario:
  based_on: cup-final
  name: The Cup Final, with Bribery
  two_stokers: true
teams: [teams/red-lancers.yaml, teams/blue-hussars.yaml]
deck:
  theme: cameo
  substitutes: true
  extra_cards:
    - {title: Tea Interval, text: Everybody stops. The stoker pours.}
