kind: team
name: Red Lancers
starters:
  - {name: Ashby, star: manoeuvre, player: Ann}
  - {name: Blythe, player: Ann}
  - {name: Corbet, star: hit, player: Raj}
  - {name: Dunmow, player: Raj}
substitutes:
  - {name: Ellery, star: recovery}
  - Frobisher
  - Gault
  - Hartopp
