kind: deck
title: The Club Deck
teams:
  - name: Red Lancers
    starters: [Ashby, Blythe, Corbet, Dunmow]
    substitutes: 2
  - Blue Hussars
deck:
  theme: cameo        # classic, numeral, cameo, cigarette or court
  fill: 18            # rule, score and damage cards make up the number
  extra_cards:        # or a spreadsheet, with columns title, text and count
    - {title: Tea Interval, text: "Everybody stops. Mend 1 :damage: each."}
# To order it: pigtickler deck deck.yaml --service the-game-crafter --box
