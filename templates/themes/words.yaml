# Every phrase that a card can carry. Change the ones you like, and name this file in deck: {words: ours.yaml}.
# **Stars** make bold type. A word in {braces} is filled in for you.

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
substitute: "Substitute: do not shuffle in"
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
bench_sheet: "SUBSTITUTES’ CARDS: NOT FOR SHUFFLING IN"
