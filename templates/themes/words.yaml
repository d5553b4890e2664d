# Every phrase that a card can carry. Change the ones you like, and name this file in deck: {words: ours.yaml}.
# **Stars** make bold type. A word in {braces} is filled in for you. :rump: is an icon.

# A lancer's card
step_lancer: Lancer
step_pig: Pig
step_stoker: Stoker
name_blank: Name
number_label: "No. {number}"
played_by: "played by {player}"
star: "{name} only: {bonus}"
# For a lancer with no name, or one of more than 16 letters
star_unnamed: "This man only: {bonus}"
bonus_manoeuvre: +1 on manoeuvre rolls
bonus_hit: +1 on Hit Adjudication
bonus_recovery: +1 on Recovery
solo_team: Every lancer for himself
substitute: "Substitute: do not shuffle in. Our ruling: as he comes on, swap this for the card turned."
reinforcement: "Keep aside until turn {turn}"
series: Heroes of the Wheel

# The Joker
joker: JOKER
joker_index: J
turn_over: The turn is over
shuffle: Discard the Joker. Shuffle **only the discards**.
put_under: Put them **under** the cards not yet turned.
recovery: Roll Recovery for all the wounded.
treatment: Roll Recovery for those off for treatment.
repairs: Roll repairs for those who stay off.
upkeep: Do any other house rules’ upkeep.
upkeep_and_track: Do any other house rules’ upkeep, and read the turn track.
upkeep_by_round: Make the Recovery rolls and other upkeep that the round’s reference sheet lists.

# Event cards, the back, the box and the substitutes' sheets
event: CLUB EVENT
back: PIG TICKLER
box_title: Initiative Deck
box_count: "{count} cards"
box_glue: glue
box_how: Cut on the solid line. Score the dashed ones, and fold them all away from you. Glue the narrow flap inside the far side, then tuck in both ends.
bench_sheet: "THE SUBSTITUTES’ CARDS ON THIS SHEET ARE NOT FOR SHUFFLING IN"

# The cards that fill a deck. A rule's first line is its title
aid_back: NOT FOR THE DECK
aid_rumps: Rumps
aid_damage: Damage
aid_wounds: Wound points
aid_notes: Notes
rule_turn: |-
  A turn
  Turn a card. That **lancer** moves, then the **pig** moves, then the **stoker** acts. Discard the card.
  The :joker: **Joker** ends the turn: do as it says before the next card.
  A hit on the pig is a :rump: **rump**.
rule_wounds: |-
  Wounds
  When a :wound: wounded lancer’s card comes up, a substitute may replace him.
  The wounded roll Recovery as each turn ends. One who recovers joins the substitutes.
  **Our ruling:** with no substitute, skip the card. Nothing moves.
rule_damage: |-
  Unicycle damage
  At 5 :damage: a lancer retires.
  To go off for repairs, he rides to the edge, or declares it as his activation begins.
  Off the field he chooses: roll to repair, or come back on.
rule_wound_points: |-
  Wound points
  A variant. At 5 :wound: a lancer resigns; at 6 he is dead. He chooses when to go off for treatment.
  **Our ruling:** a wound is 1 point, or 2 on a double.
rule_stars: |-
  Star players
  Three lancers a team have +1: one on manoeuvre rolls, one on Hit Adjudication, one on Recovery.
  **Our ruling:** it stays with the man, and not with his card.
rule_stokers: |-
  Two stokers
  Use one stoker in an activation. Either may stoke the pig.
  To move one for any other purpose, or attack with him, you must have bribed him: show your slip first.
rule_solo_stokers: |-
  Two stokers
  On your go use either stoker, and only that one, to move the pig or to attack.
  From Two Stokers, HyperBear.com.
rule_solo_bribes: |-
  Two stokers
  Either will stoke the pig. Only the one that you bribed moves otherwise or attacks: show your card the first time.
  From Two Stokers, HyperBear.com.
rule_forfeit: |-
  Forfeit
  A team that is out of substitutes and cannot field 4 loses, whatever the score.
  **Our ruling:** outside regulation, the least is its number of starters.
