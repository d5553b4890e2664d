kind: match
titel: Tuesday
date: 03/04/2027
teams:
  - {name: Red, starters: 3, substitutes: 4, colour: navy}
  - {name: Blue, colour: darkblue, roster: absent.csv}
