kind: club
name: The Wheelwrights
timezone: Europe/London
pages: {hit: 5}
pace: {rump: 0.3}
print: {paper: letter, kit: short, language: de}
