# This holds for every file in this folder and in those below it, so long as it is called club.yaml.
kind: club
name: Our Club
# logo: logo.png
# contact: Tuesdays at the Drill Hall, from 7   # for the sign at a show
# timezone: Europe/London

print: {paper: a4}        # or letter
# deck: {theme: court, offset: [0, 0]}

# Where the tables are in your copy of the game.
# pages: {manoeuvre: 3, hit: 5, recovery: 7, hot-coals: 6}

# The published rules for a go, in your own words. Every sheet prints them in their place.
# Take the # off the first line and off each one that you fill in.
# published:
#   placing:     # how a lancer is placed at the start
#   moving:      # how he rides
#   attacking:   # how he attacks, and what follows a rump
#   pig:         # how the pig moves, and whom it attacks
#   stoker:      # how he moves, stokes and flings his coals
#   referee:     # how he interrupts a move
#   recovery:    # how a wounded lancer recovers

# Its tables: manoeuvre, hit, hot-coals, recovery, molestation and collision. These rows only show the form.
# A row's effect is nothing, scores, wounded, resigns, dies or recovers.
# tables:
#   hit:
#     dice: 2d6
#     rows:
#       - {roll: 2-7, result: Its name in your copy, effect: nothing}
#       - {roll: 8+, result: Its name in your copy, effect: scores}
