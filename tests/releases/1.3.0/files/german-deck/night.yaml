kind: match
title: Großer Preis von Dessau
venue: Turnhalle am Georgium
scenario: cup-final  # It has star players.
teams:
  - name: Dessauer Ulanen
    colour: "#cf3323"
    emblem: cog
    headgear: czapka
    starters:
      - {name: von Zitzewitz, star: hit, player: Anni}
      - {name: Krämer, star: manoeuvre, player: Anni}
      - {name: Strauß, player: Jürgen}
      - {name: Öhlschläger, star: recovery, player: Jürgen, mount: penny-farthing}
    substitutes: [Pfeiffer, Müller-Lüdenscheidt]
  - name: Weimarer Husaren
    colour: "#1f4e96"
    emblem: lightning
    headgear: busby
    starters:
      - {name: Graf Bülow, star: manoeuvre, player: Gunta}
      - {name: Knesebeck, player: Gunta}
      - {name: Weißhaupt, star: hit, player: Oskar}
      - {name: Fuchs, star: recovery, player: Oskar}
    substitutes: [Böttcher, Lehmann]
deck:
  theme: theme.yaml
  words: words.yaml
  substitutes: true
  box: true
  extra_cards:
    - {title: Kaffee und Kuchen, text: Alles hält an. Der Heizer schenkt ein. Dann die nächste Karte aufdecken.}
    - {title: Die Kapelle spielt, text: "Ein Tusch für das Schwein! Alle grüßen, dann geht es weiter."}
print:
  language: de
