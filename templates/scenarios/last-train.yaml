# Forty-five minutes, teams alternating, no cards to cut out.
kind: scenario
name: The Last Train
briefing: >-
  The visitors have three-quarters of an hour before the last train, and the
  station yard will have to do. There is no time to draw lots: the sides go one
  and one about, and whoever leads at the whistle may gloat from the carriage window.
based_on: regulation
activation: alternating
victory: {minutes: 45}
