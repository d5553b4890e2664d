# The games that the rulebook adds to the regulation one, when it is asked for every rule.
variants:
  - {name: Alternating activation, activation: alternating}
  - {name: A timed game, victory: {turns: 6, minutes: 45}}
  - {name: Star players, star_players: true}
  - {name: Two stokers, two_stokers: true}
  - {name: Forfeit, forfeit: true}
  - {name: A substitute during repairs, substitute_for_repairs: true}
  - {name: Wound points, wound_points: true}
  - {name: Without unicycle damage, unicycle_damage: false}
  - {name: Every lancer for himself, mode: solo, regulation: false}
  - {name: 'Solo, with two stokers', mode: solo, regulation: false, two_stokers: true}
  - {name: 'Solo, with bribes', mode: solo, regulation: false, two_stokers: bribes}
