# A Bauhaus print: black bars, a yellow disc, and type that runs up the side.
kind: theme
name: Dessau
colours: {ink: "#1a1a1a", cream: "#f4ecd8", sun: "#f2b61d", accent: "#cf3323"}

parts:
  bar: {height: 1.4, background: ink}
  label: {font: bold, size: 11, capitals: true, spacing: 0.1, align: left, lines: 2, colour: cream}
  spine: {use: label, turn: 270, background: ink, padding: [2, 0.5], width: 11, height: fill}
  headline: {font: bold, size: 19, align: left, lines: 2}
  number: {text: "{number}", font: bold, size: 30, colour: on-team, background: team, width: 11, height: 13}
  emblem: {picture: emblem, colour: team, width: 7, height: 7, at: top-right}
  scene:
    height: fill
    min_height: 14
    optional: true
    layers:
      - {shape: oval, background: sun, width: 35, height: 35, at: left, unless: saver}
      - {picture: rider, height: fill}
      - {use: emblem, when: tall}
  who:
    column:
      - {use: headline, text: "{name}"}
      - name_blank
      - {text: "{played_by}", size: 8.5, align: left}
      - {text: "{star}", font: bold, size: 8, colour: team, align: left}
      - {text: "{notice}", font: bold, size: 8, align: left, background: sun, padding: [0.3, 1]}
  block: {font: bold, size: 8, padding: [0.7, 0], lines: 1}
  steps:
    row:
      - {use: block, text: "1 {step_lancer}", background: team, colour: on-team}
      - {use: block, text: "2 {step_pig}", background: sun, width: 38%}
      - {use: block, text: "3 {step_stoker}", background: ink, colour: cream}
  # The ink saver leaves an SVG solid, so line drawings stand in.
  pig: {height: fill, min_height: 9, optional: true, layers: [{picture: pig.svg, unless: saver}, {picture: pig, when: saver}]}
  wheel: {height: fill, layers: [{picture: wheel.svg, unless: saver}, {picture: wheel, when: saver}]}
  motto: {text: "{back}", font: bold, size: 13, capitals: true, spacing: 0.12, colour: cream, lines: 1}

lancer:
  background: cream
  gap: 1.2
  column:
    - height: fill
      gap: 2
      row:
        - {width: 11, height: fill, column: [number, {use: spine, text: "{team}"}]}
        - {when: tall, height: fill, gap: 0.8, column: [scene, bar, who]}
        - {when: wide, use: scene, width: 35}
        - {when: wide, height: fill, gap: 0.8, column: [{height: fill, layers: [emblem], optional: true}, bar, who]}
    - steps

joker:
  background: ink
  gap: 1.5
  column:
    - {text: "{title}", font: bold, size: 30, capitals: true, spacing: 0.1, colour: sun, align: left, lines: 1}
    - {text: "{turn_over}", font: bold, capitals: true, size: 9, spacing: 0.06, colour: white, background: accent, align: left, padding: [0.6, 2], optional: true}
    - height: fill
      background: cream
      padding: 2
      layers:
        - {when: tall, height: fill, gap: 2, column: [{use: pig, unless: image}, event_picture, joker_words]}
        - {when: wide, height: fill, gap: 2, row: [{use: pig, unless: image, width: 28%}, event_picture, joker_words]}

event:
  background: sun
  gap: 2
  row:
    - {use: spine, text: "{event}"}
    - height: fill
      gap: 1.5
      column:
        - {use: wheel, unless: image, min_height: 12, padding: 2.5, background: cream, optional: true}
        - event_picture
        - {use: headline, text: "{title}"}
        - bar
        - {text: "{text}", size: 10.5, align: left}

# The same either way up.
back:
  background: ink
  padding: 4
  gap: 2
  column: [motto, {use: wheel, unless: image}, {picture: image, when: image}, {use: motto, turn: 180}]

box:
  background: cream
  gap: 2
  row:
    - {use: spine, text: "{count}"}
    - height: fill
      gap: 1.5
      column: [{use: headline, text: "{title}"}, bar, pig, {text: "{text}", font: bold, align: left}]
