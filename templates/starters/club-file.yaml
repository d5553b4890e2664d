# This holds for every file in this folder and in those below it, so long as it is called club.yaml.
kind: club
name: Our Club
# logo: logo.png
# timezone: Europe/London

print: {paper: a4}        # or letter
# deck: {theme: court, offset: [0, 0]}

# Where the tables are in your copy of the game.
# pages: {manoeuvre: 3, hit: 5, recovery: 7, hot-coals: 6}
