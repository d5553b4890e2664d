# A collector's card from a packet: the rider under an arch, on cream, in a numbered series.
kind: theme
name: Cigarette
based_on: classic
colours: {cream: "#f6edd6", gilt: "#a87c22", turf: "#cfd3a0", accent: "#24483a"}

parts:
  series: {text: "{series}", font: bold, size: 7, capitals: true, spacing: 0.18, colour: accent, lines: 1, optional: true}
  scene:
    height: fill
    min_height: 16
    optional: true
    shape: arch
    background: team-pale
    line: gilt
    line_width: 0.6
    layers:
      - {when: tall, unless: portrait, height: 15%, background: turf, at: bottom}
      - {when: tall, unless: portrait, picture: rider, padding: [4, 1, 1.5, 1]}
      - {when: tall, picture: portrait, shape: arch}
      - {when: wide, picture: bust, shape: arch}
  medal:
    text: "{number}"
    font: serif
    size: 19
    colour: on-team
    width: 11
    height: 11
    padding: 1
    shape: oval
    background: team
    line: gilt
    line_width: 0.6
  name: {size: 13, capitals: true, spacing: 0.05, lines: 1.6}
  team: {font: italic, size: 10, colour: team, lines: 1.5}
  emblem: {colour: team, width: 8, height: 7}
  caption: {row: [medal, {column: [name, name_blank, team]}, emblem], gap: 1}
  details: {column: [player, star]}
  rule: {line: gilt}
  frame: {line: gilt, line_width: 0.9, shape: rounded, padding: 1}
  inner_frame: {line: accent, shape: rounded}

lancer:
  background: cream
  padding: [0.3, 0.8]
  layers:
    - {when: tall, height: fill, gap: 1.1, column: [series, scene, caption, details, foot]}
    - when: wide
      height: fill
      gap: 2
      row:
        - {use: scene, width: 33%}
        - {height: fill, gap: 0.7, column: [series, {height: fill, gap: 0.5, column: [caption, details]}, foot]}

joker: {background: cream}
event: {background: cream}
box: {background: cream}

back:
  background: cream
  padding: 2
  layers:
    - {picture: acorn, colour: turf, tile: 5, unless: saver}
    - unless: image
      width: 43
      shape: rounded
      background: cream
      line: accent
      padding: 2
      gap: 1.2
      column:
        - {use: back_words, size: 14, colour: accent}
        - {picture: flourish, colour: gilt, width: 80%}
        - {picture: pig, height: 18}
        - {use: series, spacing: 0.1}
    - {when: image, width: 74%, height: 70%, layers: [{picture: image, width: fit, height: fit, padding: 1, background: cream}]}
