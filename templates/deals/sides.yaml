# Pairs of sides. The first is the weaker, and `trials.json` has its head start for each way to win.
# A rule in prose for one side is matched by one for the other, since the simulation can weigh neither.
- name: siege
  titles: ["The Relief of %(place)s", "The Siege of %(place)s"]
  briefings: [The Garrison is two men and a flask. The rest were sent for by second-class post.]
  advice: The Garrison is nearest the pig but has half the cards. The Besiegers must make the first two turns tell.
  gives: &gives [sides, bulky, deck]
  clashes: &clashes [by-lead, by-scorers, bulky, scoring]
  weight: 4
  keys:
    deployment: surrounded
    sides:
      - {name: The Garrison, squad: {starters: 2, substitutes: 2}, reinforcements: [3, 4]}
      - {name: The Besiegers, squad: {starters: 4, substitutes: 2}}
- name: rearguard
  titles: ["The Retreat from %(place)s", "The Rearguard at %(place)s"]
  briefings: ["The Rearguard has three in the saddle, one in reserve, and everybody else behind it."]
  advice: The Rearguard cannot afford to be wounded. The Pursuit can, and should ride accordingly.
  gives: [sides, bulky, thin-bench]
  clashes: *clashes
  weight: 3
  keys:
    deployment: opposite-edges
    sides:
      - {name: The Rearguard, squad: {starters: 3, substitutes: 1}}
      - {name: The Pursuit, squad: {starters: 4, substitutes: 4}}
- name: veterans
  titles: ["The Old Guard of %(place)s", "Founders’ Day at %(place)s"]
  briefings: ["The Veterans have been given the inside berth, in view of the state of their machines."]
  advice: Every Veteran who goes off for repairs gives up the inside berth. Decide early who can be spared.
  gives: [sides, bulky, worn]
  clashes: *clashes
  weight: 3
  keys:
    deployment: surrounded
    sides:
      - {name: The Veterans, starting_damage: 4}
      - {name: The Cadets}
- name: poachers
  titles: ["The Poachers of %(place)s", "Caught in the Act at %(place)s"]
  briefings: ["Three Poachers have been found standing round the pig, and say that they were only looking."]
  advice: The Poachers get the first blows. After that the Keepers have four cards to their three.
  gives: *gives
  clashes: *clashes
  weight: 3
  keys:
    deployment: surrounded
    sides:
      - {name: The Poachers, squad: {starters: 3, substitutes: 2}}
      - {name: The Keepers, squad: {starters: 4, substitutes: 2}}
- name: latecomers
  titles: ["The Slow Train to %(place)s", "Change at %(place)s"]
  briefings: ["Half the Visitors are in the wrong part of the train, and their hosts see no reason to wait."]
  advice: The Visitors’ last two arrive together, at the arrow. It helps if the pig is somewhere near it.
  gives: *gives
  clashes: *clashes
  weight: 4
  keys:
    deployment: corners
    sides:
      - {name: The Visitors, squad: {starters: 2, substitutes: 2}, reinforcements: [4, 4]}
      - {name: The Hosts, squad: {starters: 4, substitutes: 2}}
- name: amateurs
  titles: ["Gentlemen v Players at %(place)s", "The Amateurs of %(place)s"]
  briefings: ["The Gentlemen would not dream of appealing to the referee, nor the Players of doing the stoker’s job for him."]
  advice: The Players need never fear the whistle. The Gentlemen need never fear a second move from the pig.
  gives: [sides, bulky, referee, stokers]
  clashes: *clashes
  weight: 3
  keys:
    deployment: ring
    sides:
      - name: The Gentlemen
        special_rules: [{title: Not done, changes: play, text: They may never have the referee interrupt a move.}]
      - name: The Players
        special_rules: [{title: Not paid for it, changes: play, text: They may never have the stoker stoke the pig.}]
