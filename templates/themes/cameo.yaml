# The rider or his portrait in an oval, and his name on a ribbon.
kind: theme
name: Cameo
based_on: classic
colours: {jasper: "#5f83a8", relief: "#a9c0d8", accent: "#2f5379"}

parts:
  number: {colour: team, size: 24, width: 9.5}
  team: {font: italic, size: 12, colour: ink}
  emblem: {colour: team, width: 9.5}
  band: {row: [number, team, emblem], gap: 0.5, height: 8.5, padding: [0, 0, 0.6, 0]}
  medallion:
    shape: oval
    line: team
    line_width: 0.5
    padding: 1
    height: fill
    min_height: 14
    optional: true
    layers:
      - {picture: bust, shape: oval, background: tint, line: team, line_width: 0.18}
  name: {size: 15, colour: on-team, lines: 1.3, shape: ribbon, background: team, line: team, padding: [1, 3.4]}
  name_blank: {height: 8.5, shape: ribbon, background: paper, line: team, unless: name, layers: []}
  who: {gap: 0.4}
  frame: {line: accent}
  inner_frame: {line: accent}
  joker_cameo:
    height: fill
    gap: -2.5
    column:
      - use: medallion
        width: 88%
        layers:
          - {shape: oval, background: relief, line: team, line_width: 0.18}
          - {use: joker_picture, padding: [1, 2, 2.5, 2], width: 86%, height: 86%}
      - {text: "{title}", font: serif, size: 15, spacing: 0.06, colour: on-team, lines: 1.3, shape: ribbon, background: team, line: team, padding: [1, 3.4]}
  turn_over: {text: "{turn_over}", font: italic, size: 9, optional: true}

lancer:
  use: frame
  line: team
  layers:
    - use: inner_frame
      line: team
      padding: [0.8, 1.2]
      column:
        - band
        - {use: rule, line_width: 0.3}
        - {use: trim, height: 1.8, optional: true}
        - {when: tall, height: fill, padding: [1, 0, 0.8, 0], gap: -2.5, column: [{use: medallion, width: 82%}, who]}
        - {when: wide, height: fill, padding: [0.8, 0], gap: 1.5, row: [{use: medallion, width: 32%}, who]}
        - foot

joker:
  use: frame
  layers:
    - {use: inner_frame, when: tall, gap: 0.8, column: [joker_cameo, turn_over, joker_words]}
    - {use: inner_frame, when: wide, unless: small, gap: 2, row: [{width: 36%, height: fill, gap: 0.8, column: [joker_cameo, turn_over]}, joker_words]}
    - {use: joker_stack, when: [wide, small]}

back:
  background: jasper
  layers:
    - {picture: shamrock, colour: relief, tile: 4.6, unless: saver}
    - unless: image
      width: 50
      gap: 1.5
      column:
        - {use: back_words, width: 44, colour: accent, shape: ribbon, background: paper, line: accent, padding: [1, 3.4]}
        - width: 38
          shape: oval
          background: paper
          line: accent
          line_width: 0.5
          optional: true
          padding: 1
          layers:
            - {shape: oval, line: accent, line_width: 0.18, padding: [5, 6], gap: 1.5, column: [{picture: pig, height: 15, unless: logo}, {picture: pig, height: 15, unless: logo, turn: 180}, back_logos]}
        - {use: back_words, width: 44, colour: accent, shape: ribbon, background: paper, line: accent, padding: [1, 3.4], turn: 180}
    - back_badge
