# yaml-language-server: $schema=theme.schema.json
kind: theme
name: Our Theme
# "pigtickler theme show cameo" prints every part that can be changed.
based_on: cameo
colours:
  accent: "#25663a"
  tint: "#eef2e2"
# fonts: {serif: ours.otf}
parts:
  name: {size: 16, capitals: true}
  team: {font: bold, colour: team}
back:
  layers:
    - {picture: shamrock, colour: "#c5d3b0", tile: 5}
    - {text: "{back}", font: serif, size: 14, colour: accent, width: 40, padding: 3, shape: ribbon, background: paper, line: accent}
