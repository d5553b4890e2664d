# The rider or his portrait in an oval, and his name on a ribbon.
kind: theme
name: Cameo
based_on: classic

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
