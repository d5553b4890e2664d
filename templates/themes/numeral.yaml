# One great number on the team's colour, to read across a table.
kind: theme
name: Numeral
based_on: classic

parts:
  number: {text: "{number}", font: serif, size: fill, colour: on-team, min_height: 6}
  emblem: {picture: emblem, colour: on-team, height: 8, at: top-right}
  team: {text: "{team}", font: bold, colour: team, lines: 1.5}
  panel:
    height: fill
    column:
      - background: team
        line: team
        height: fill
        padding: 1.6
        layers: [{use: number, padding: [6, 4, 2.5, 4]}, emblem]
      - {use: trim, height: 2.8}
  words: {column: [team, who]}

lancer:
  line: team
  line_width: 0.5
  layers:
    - {when: tall, height: fill, column: [panel, {padding: [1.2, 1.8], gap: 0.8, column: [words, foot]}]}
    - when: wide
      height: fill
      row:
        - {use: panel, unless: small, width: 36%}
        - {use: panel, when: small, width: 28}  # a length gives way on a crowded card, and a share does not
        - {height: fill, padding: [1.2, 1.6], column: [{use: words, height: fill}, foot]}
