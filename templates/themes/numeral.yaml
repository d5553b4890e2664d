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
  joker_panel:
    height: fill
    column:
      - background: ink
        line: ink
        height: fill
        padding: 1.6
        gap: 1
        column:
          - {picture: joker, colour: paper, padding: 1, min_height: 9, unless: image, optional: true}
          - {picture: image, when: image, min_height: 9, optional: true}
          - {text: "{title}", font: bold, size: 13, spacing: 0.14, colour: paper, lines: 1.3}
          - {text: "{turn_over}", font: italic, size: 9, colour: paper, optional: true}
      - {pattern: zigzag, colour: ink, height: 2.8, optional: true}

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

joker:
  line: ink
  line_width: 0.5
  layers:
    - when: tall
      height: fill
      column: [joker_panel, {use: joker_words, padding: 1.8}]
    - when: wide
      height: fill
      row: [{use: joker_panel, width: 36%, optional: true}, {padding: 1.6, column: [{use: joker_heading, when: small}, joker_words]}]

event:
  line: ink
  line_width: 0.5
  column:
    - background: ink
      padding: 1.8
      column:
        - {text: "{event}", font: bold, size: 7.5, spacing: 0.08, colour: paper, lines: 1}
        - {text: "{title}", font: serif, size: 17, colour: paper, lines: 2.6}
        - {text: "{scenario}", font: italic, size: 8, colour: paper, lines: 1, optional: true}
    - {pattern: zigzag, colour: ink, height: 2.8, optional: true}
    - {height: fill, padding: 1.8, gap: 1.5, column: [event_picture, event_ornament, event_words]}

back:
  background: ink
  layers:
    - {picture: cog, colour: grey, tile: 5.2, unless: saver}
    - unless: image
      width: fit
      background: accent
      line: paper
      line_width: 0.5
      padding: 2.5
      gap: 2
      column:
        - {use: back_words, colour: paper, size: 12, width: 35}
        - {picture: cog, colour: paper, height: 22, unless: logo, optional: true}
        - {use: back_logos, padding: 1.5, background: paper}
        - {use: back_words, colour: paper, size: 12, width: 35, turn: 180}
    - back_badge
