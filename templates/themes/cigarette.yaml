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
  joker_scene:
    use: scene
    min_height: 12
    background: "#e6dcbb"
    layers:
      - {height: 20%, background: turf, at: bottom}
      - {use: joker_picture, when: tall, padding: [3, 4, 1.5, 4]}
      - {use: joker_picture, when: wide, height: 26, padding: [0, 1.5, 5, 1.5], at: bottom}
  back_half:
    gap: 1.2
    column:
      - {use: back_words, size: 13, colour: accent, width: fill}
      - {picture: pig, height: 14, unless: logo, optional: true}
      - {picture: logo, height: 14, when: logo}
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

joker:
  background: cream
  padding: [0.3, 0.8]
  layers:
    - {when: tall, height: fill, gap: 1, column: [series, joker_scene, joker_heading, rule, joker_words]}
    - {when: wide, height: fill, gap: 2, row: [{use: joker_scene, width: 30%}, {gap: 0.7, column: [joker_heading, joker_words]}]}

event: {background: cream}
box: {background: cream}
aid: {background: cream}
aid_back: {background: turf}

back:
  background: accent
  layers:
    - {picture: acorn, colour: gilt, tile: 5, unless: saver}
    - unless: image
      width: 43
      shape: rounded
      background: cream
      line: gilt
      line_width: 0.9
      padding: 2.5
      gap: 1.4
      column: [back_half, {picture: flourish, colour: gilt, width: 80%}, {use: back_half, turn: 180}]
    - back_badge
