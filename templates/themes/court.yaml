# A playing card: the number and emblem in two corners, and the rider both ways up.
kind: theme
name: Court
based_on: classic
colours: {accent: "#1d3f73"}

parts:
  index:
    width: 8
    gap: 1.2
    at: top
    padding: [0.5, 0, 0, 0]
    column:
      - {text: "{number}", font: serif, size: 24, colour: team}
      - {text: "{joker_index}", font: serif, size: 22, colour: team, unless: number}
      - {picture: emblem, colour: team, height: 5.5}
  other_index: {use: index, turn: 180, at: bottom, optional: true}
  half: {picture: bust, background: team-pale, min_height: 9, optional: true}
  name: {size: 14, colour: on-team, lines: 1.4}
  team: {font: bold, size: 8, lines: 1.5}
  sash:
    column:
      - {use: trim, turn: 180, height: 1.5, optional: true}
      - {background: team, line: team, padding: [0.7, 1], gap: 0.2, column: [name, team, details]}
      - {use: trim, height: 1.5, optional: true}
  details:
    column:
      - {use: name_blank, background: paper, padding: [2.5, 1, 0.6, 1]}
      - {use: player, colour: on-team}
      - {text: "{star}", font: italic, size: 8.5, colour: on-team}
      - {use: notice, colour: on-team, lines: 4}
  steps: {padding: [0.8, 0, 0, 0]}

lancer:
  padding: 0.5
  layers:
    - when: tall
      height: fill
      column:
        - {use: steps, turn: 180, padding: [0, 0, 0.8, 0], optional: true}
        - height: fill
          gap: 0.8
          row:
            - index
            - {height: fill, line: team, column: [half, sash, {use: half, turn: 180}]}
            - other_index
        - steps
    - when: wide
      height: fill
      gap: 0.8
      row:
        - index
        - height: fill
          column:
            - {height: fill, line: team, row: [{use: half, width: 34%, height: fill}, sash]}
            - steps
        - other_index

joker:
  padding: 0.5
  layers:
    - when: tall
      height: fill
      gap: 1
      column:
        - {height: fill, gap: 0.8, row: [index, {height: fill, column: [joker_heading, joker_picture]}, {width: 8}]}
        - {gap: 0.8, row: [joker_words, other_index]}
    - when: wide
      height: fill
      gap: 0.8
      row: [index, {height: fill, gap: 1, column: [joker_heading, joker_words]}, other_index]

event:
  line: accent
  shape: rounded
  padding: 2
  gap: 1.5
  column: [event_heading, event_picture, event_ornament, event_words]

back:
  padding: 1.5
  layers:
    - shape: rounded
      background: accent
      height: fill
      layers:
        - {picture: diamonds, colour: "#6f8bb8", tile: 3.6, padding: 1, unless: saver}
        - unless: image
          width: fit
          shape: rounded
          background: paper
          padding: 2.5
          gap: 1.2
          column: [back_words, {use: back_wheel, height: 18}, {use: back_logos, column: [{picture: logo, height: 10}, {picture: logo, height: 10, turn: 180}]}, {use: back_words, turn: 180}]
        - {when: image, picture: image, width: 44, height: 44, padding: 6.5, shape: oval, background: paper}
