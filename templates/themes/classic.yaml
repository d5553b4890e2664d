# A band of the team's colour, and the rider in full.
kind: theme
name: Classic
colours: {ink: "#1f1b16", grey: "#5e574d", faint: "#b3aa9a", tint: "#f3eee3", paper: "#ffffff", accent: "#9b1c1c"}

parts:
  number: {text: "{number}", font: serif, size: 26, colour: on-team, width: 10.5}
  team: {text: "{team}", font: serif, size: 11.5, colour: on-team, lines: 1.9}
  emblem: {picture: emblem, colour: on-team, width: 10.5, height: 7}
  band: {row: [number, team, emblem], gap: 0.5, padding: [0.8, 0.8], height: 11, background: team, line: team}
  trim: {pattern: team, colour: team}
  rider: {picture: rider, min_height: 14, optional: true}
  name: {text: "{name}", font: serif, size: 17, lines: 1.7}
  name_blank:
    unless: name
    padding: [2.5, 0, 0.6, 0]
    gap: 1
    row:
      - {text: "{name_blank}", size: 7, colour: grey, width: fit}
      - {height: 0, line: faint, line_width: 0.25, at: bottom}
  player: {text: "{played_by}", font: italic, size: 8.5, colour: grey, lines: 1, optional: true}
  star:
    when: star
    gap: 0.8
    width: fit
    row:
      - {picture: star, colour: team, width: 2.8}
      - {text: "{star}", font: italic, size: 8.5, width: fit}
  notice: {text: "{notice}", font: bold, size: 7.5, colour: team, lines: 2.9}
  who: {column: [name, name_blank, player, star]}
  rule: {height: 0, line: team, line_width: 0.2}
  step_number: {font: serif, size: 8.5, colour: team, width: fit}
  step: {size: 8.5, width: fit}
  steps:
    gap: even
    row:
      - {width: fit, gap: 0.7, row: [{use: step_number, text: "1"}, {use: step, text: "{step_lancer}"}]}
      - {width: fit, gap: 0.7, row: [{use: step_number, text: "2"}, {use: step, text: "{step_pig}"}]}
      - {width: fit, gap: 0.7, row: [{use: step_number, text: "3"}, {use: step, text: "{step_stoker}"}]}
  foot: {column: [notice, rule, steps], gap: 0.7}

  frame: {line: ink, line_width: 0.5, padding: 0.9}
  inner_frame: {line: ink, line_width: 0.18, padding: [1.4, 1.6], height: fill}
  joker_heading:
    gap: -0.6
    column:
      - {text: "{title}", font: serif, size: 22, spacing: 0.06, lines: 1.3}
      - {text: "{turn_over}", font: italic, optional: true}
  joker_picture:
    height: fill
    optional: true
    min_height: 9
    layers:
      - {picture: pig, unless: image}
      - {picture: image}
  joker_words:
    column:
      - {text: "{steps}", size: 9, numbered: true}
      - {text: "{text}", size: 10}
  joker_stack: {use: inner_frame, gap: 1.5, column: [joker_heading, joker_picture, joker_words]}
  event_heading:
    column:
      - {text: "{event}", font: bold, size: 7.5, spacing: 0.08, colour: accent, lines: 1}
      - {text: "{title}", font: serif, size: 17, lines: 2.6}
      - {text: "{scenario}", font: italic, size: 8, colour: grey, lines: 1, optional: true}
  event_picture: {picture: image, when: image, crop: true, min_height: 12}
  event_ornament: {picture: stoker-shovel, unless: image, padding: 3, min_height: 16, optional: true}
  event_words: {text: "{text}", size: 11.5}
  back_words: {text: "{back}", font: serif, size: 10, spacing: 0.06, width: 32, lines: 2.6}
  back_logos: {when: logo, width: fit, gap: 1.5, column: [{picture: logo, height: 14}, {picture: logo, height: 14, turn: 180}]}
  back_wheel: {picture: wheel, height: 25, unless: logo, optional: true}
  back_badge: {when: image, width: 74%, height: 70%, layers: [{picture: image, width: fit, height: fit, padding: 1, background: paper}]}

lancer:
  line: team
  line_width: 0.5
  column:
    - band
    - trim
    - {when: tall, height: fill, padding: [1.2, 1.8, 0.8, 1.8], gap: 1, column: [rider, who]}
    - {when: wide, height: fill, padding: [0.8, 1.8], gap: 1.5, row: [{use: rider, width: 40%, height: fill}, who]}
    - {use: foot, padding: [0, 1.8, 1.2, 1.8]}

joker:
  use: frame
  layers:
    - {use: joker_stack, when: tall}
    - use: inner_frame
      when: wide
      unless: small
      gap: 2
      row:
        - {width: 33%, height: fill, gap: 1, column: [joker_heading, joker_picture]}
        - joker_words
    - {use: joker_stack, when: [wide, small]}  # too narrow to stand the heading beside the words

event:
  use: frame
  layers:
    - {use: inner_frame, gap: 1.5, column: [event_heading, event_picture, event_ornament, event_words, {height: 1}]}

# It is the same upside down, and has no frame to show a printer's drift.
back:
  layers:
    - {picture: diamonds, colour: accent, tile: 4.2, padding: 1, unless: saver}
    - unless: image
      width: fit
      shape: rounded
      background: paper
      line: accent
      line_width: 0.5
      padding: [2.2, 1.5]
      gap: 1
      column: [back_words, back_wheel, back_logos, {use: back_words, turn: 180}]
    - back_badge

aid:
  use: frame
  line: team
  layers:
    - use: inner_frame
      line: team
      gap: 1.2
      column:
        - {text: "{title}", font: serif, size: 15, colour: team, lines: 1.2}
        - {text: "{team}", font: bold, size: 9, lines: 1.5}
        - rule
        - {text: "{text}", size: 11, align: left, height: fill}
        - {picture: tracker, when: tracker, colour: team}

aid_back:
  background: tint
  layers:
    - gap: 2.5
      column:
        - {picture: spanner, colour: accent, height: 18, optional: true}
        - {use: back_words, colour: accent, width: fill}
        - {text: "{aid_back}", font: bold, size: 8, spacing: 0.1}

box:
  use: frame
  layers:
    - use: inner_frame
      gap: 1.5
      column:
        - {text: "{title}", font: serif, size: 17, lines: 2, padding: [3, 0, 0, 0]}
        - {picture: flourish, colour: accent, width: 60%, optional: true}
        - {picture: pig, padding: [0, 4], min_height: 9, optional: true}
        - {text: "{text}", font: italic, size: 11}
        - {text: "{count}", font: bold, size: 8, colour: accent, capitals: true, spacing: 0.08}
