kind: team
name: Blue Hussars
colour: "#1d3f73"
emblem: anchor
roster: blue-hussars.csv
