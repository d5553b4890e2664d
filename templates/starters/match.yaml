kind: match
title: Club Night
# date: 12 January 2027
# venue: The Drill Hall

# "pigtickler scenario list" shows the others.
scenario: regulation

teams:
  - name: Red Lancers
    starters: [Ashby, Blythe, Corbet, Dunmow]
    substitutes: [Ellery, Frobisher, Gault, Hartopp]
  # A bare name is 4 starters and 4 substitutes, with lines to write names on.
  - Blue Hussars

print:
  paper: a4     # or letter
  ink: colour   # or saver

# For passers-by at a show, use these three lines in place of scenario, teams and print:
# scenario: penny-a-go
# lancers: 6
# print: {kit: walk-up}
