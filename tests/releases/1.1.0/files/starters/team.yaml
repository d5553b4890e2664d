# yaml-language-server: $schema=team.schema.json
kind: team
name: Red Lancers
colour: darkred   # a colour's name, or "#8b1a1a" in quotes
emblem: crown     # anchor, tower, horseshoe, key, bell..., or a picture: badge.png

# Stars count only in scenarios that have star players.
starters:
  - {name: Ashby, star: manoeuvre}
  - {name: Blythe, star: hit}
  - {name: Corbet, number: 12, mount: penny-farthing}
  - Dunmow
substitutes:
  - {name: Ellery, star: recovery}
  - Frobisher
