kind: match
title: Tuesday Night at the Drill Hall
teams:
  - name: Red Lancers
    starters: [Ashby, Blythe, Corbet, Dunmow]
    substitutes: [Ellery, Frobisher, Gault, Hartopp]
  - name: Blue Hussars
    starters: [Ingram, Jessop, Kemble, {name: Lacey, mount: penny-farthing}]
    substitutes: [Marlow, Napier, Orde, Pym]
