kind: scenario
name: Penny a Go
summary: "Solo, for a show: fifteen minutes, for 2 to 6, who may join or leave between goes."
briefing: >-
  Roll up, roll up! The pig is in steam, the unicycles are very nearly safe, and there is a coconut for the best rider
  of the quarter-hour. No gentleman is too late to mount, or too proud to be called away to tea.
mode: solo
victory: {minutes: 15}
field: {shape: circle, size: 45, ground: boards}
special_rules:
  - title: Roll up
    changes: play
    text: >-
      Between two goes, anybody may leave or join, so long as 2 to 6 are playing. A newcomer takes over a lancer that
      was left, rumps and all, or else places a new one with no rumps. He goes last in the order.
