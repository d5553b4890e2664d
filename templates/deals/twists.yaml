# Twists. `keys` are added to the scenario, and `terrain` is given a place on its field.
# A twist is dealt only with parts that give all that it `needs`, and none that gives a word in its `clashes`.
# It may assume regulation teams and unicycle damage, and must ask for no distance moved and no published number.
- name: Late doubles
  titles: ["The Boiler Bursts at {place}", "A Late Rally at {place}"]
  briefings: ["The pig warms to its work, and will be worth double once it has."]
  advice: An early lead is worth less than it looks. Arrive at turn 5 with four sound machines.
  gives: [scoring]
  clashes: [scoring, by-lead, by-scorers]
  keys:
    special_rules: [{title: Full steam, text: "From turn 5, each rump off the pig counts as two."}]
    timeline: [{turn: 5, text: Rumps count double from now.}]
- name: Early doubles
  titles: ["The Early Bird of {place}", "Dawn at {place}"]
  briefings: ["The Mayor can stay for only two turns, and what he sees counts double."]
  advice: This is the one game in which it pays to be reckless at once.
  gives: [scoring]
  clashes: [scoring, by-lead, by-scorers, sides]
  keys:
    special_rules: [{title: Before the Mayor, text: "In turns 1 and 2, each rump off the pig counts as two."}]
    timeline: [{turn: 3, text: The Mayor leaves.}]
- name: The favourite
  titles: ["The Favourite of {place}", "Somebody’s Nephew at {place}"]
  briefings: ["Each side includes a young man with connections, who is to shine and on no account to be hurt."]
  advice: The favourite is both your best lance and their best target.
  gives: [scoring, wounds]
  clashes: [scoring, wound-points, by-scorers, swapping]
  keys:
    special_rules:
      - title: The favourite
        text: >-
          Before set-up each team names one starter. His rumps off the pig count double. The other team scores a rump each time
          that he is wounded, and another if he goes out for good.
- name: One spanner
  titles: ["The Last Spanner in {place}", "Make Do and Mend at {place}"]
  briefings: ["The machines came by goods train and look it, and each side has one spanner."]
  advice: A queue for the spanner is a gift to the other side. Send men off one at a time.
  gives: [worn, repairs]
  clashes: [worn, repairs]
  keys:
    starting_damage: 4
    special_rules: [{title: One spanner, text: "A team may make only one repair roll a turn, for the lancer of its choice. Others may wait."}]
- name: The inspection
  titles: ["The Inspection at {place}", "Spit and Polish at {place}"]
  briefings: ["Every machine is dented, and the General will inspect them afterwards."]
  advice: A mended machine is a rump that the pig can still take away.
  gives: [worn, repairs]
  needs: [full-time]
  clashes: [worn, repairs, sudden-end]
  weight: 2
  keys:
    starting_damage: 2
    special_rules:
      - title: The inspection
        text: >-
          After the last turn, a team scores a rump for each undamaged lancer on the field, but no more than it
          scored off the pig.
- name: Bribes
  titles: ["The Going Rate at {place}", "Corruption at {place}"]
  briefings: ["There are two stokers, and both are open to argument."]
  advice: Keep your slip hidden until it will win you a rump. Doubt is half of what you paid for.
  gives: [stokers]
  clashes: [stokers]
  keys: {two_stokers: true}
- name: Turncoats
  titles: ["The Turncoats of {place}", "Two Masters at {place}"]
  briefings: ["The two stokers can be bought, but will not stay bought."]
  advice: The stoker who stands best is the one that they will bribe too.
  gives: [stokers]
  clashes: [stokers]
  weight: 2
  keys:
    two_stokers: true
    overrules: [lasting-bribes]
    special_rules:
      - title: Turncoats
        text: >-
          Write new bribes at the start of every odd turn. When a team first shows its slip, the other shows too:
          if they match, neither has a bribed stoker until the next bribes.
    timeline: [{turn: 3, text: New bribes.}, {turn: 5, text: New bribes.}, {turn: 7, text: New bribes.}]
- name: Stars
  titles: ["The Pride of {place}", "The {place} Invitation"]
  briefings: ["Each side has brought three men who have been in the newspapers."]
  advice: Put the Hit star where the pig is going, and not where it is.
  keys: {star_players: true}
- name: Stiff upper lip
  titles: ["Only a Scratch at {place}", "The Surgeon of {place}"]
  briefings: ["Nobody here leaves the field for a mere wound, until he chooses to."]
  advice: A man on four points is one bad roll from the end of his career.
  gives: [wound-points]
  clashes: [wounds, thin-bench]
  weight: 2
  keys: {wound_points: true}
- name: By rotation
  titles: ["After You at {place}", "The {place} Quadrille"]
  briefings: ["The Vicar has confiscated the cards, so the sides go one and one about."]
  advice: The toss winner opens every turn. Leave him nothing to hit.
  gives: [no-deck]
  clashes: [deck]
  keys: {activation: alternating}
- name: Sealed orders
  titles: ["Sealed Orders at {place}", "The {place} Despatch"]
  briefings: ["Each captain has been handed an envelope, and will not say what is in it."]
  advice: If they do something stupid twice, it is in their orders.
  gives: [bulky, feats]
  clashes: [bulky, feats, by-scorers]
  weight: 3
  keys:
    feats:
      - {title: Two in a turn, text: Two of your lancers each hit the pig in one turn., rumps: 2, secret: true}
      - {title: The old one-two, text: One of your lancers hits the pig in two turns running., rumps: 2, secret: true}
      - {title: Picket, text: End a turn with your lancers touching two different pieces of terrain., rumps: 2, secret: true}
      - {title: Tit for tat, text: "Hit the pig in the same turn as the enemy, and after him.", rumps: 2, secret: true}
- name: Telegrams
  titles: ["The Wire from {place}", "A Telegram for {place}"]
  briefings: ["Headquarters has had the telegraph put in, and cannot leave it alone."]
  advice: A telegram in hand is a threat. Once it is played it is only a piece of paper.
  gives: [deck, cards]
  clashes: [no-deck, cards]
  weight: 2
  keys:
    cards:
      - title: Telegram
        count: 2
        text: >-
          The team of the next lancer’s card turned keeps this. It may discard it, just after its own lancer’s roll, to
          have that roll made again. The second roll stands.
- name: Weather
  titles: ["A Wet Afternoon at {place}", "The {place} Barometer"]
  briefings: ["The glass is falling, and there may be thunder."]
  advice: Count the cards. Until the thunder has come up, stay a little further from the pig.
  gives: [deck, cards]
  clashes: [no-deck, cards, worn, indoors, winter]
  weight: 2
  keys:
    cards:
      - {title: Thunder, text: "The pig makes a move at once, run by the team whose lancer went last, or else by the toss winner."}
      - {title: Cloudburst, text: Everybody shelters the tools. No repair rolls are made at the next Joker.}
- name: The wager
  titles: ["The {place} Wager", "Long Odds at {place}"]
  briefings: ["Words were had in the mess, and there is now money on it."]
  advice: Name a number that you can reach without luck. Then see what they do about it.
  gives: [scoring]
  clashes: [scoring, by-lead, by-scorers]
  weight: 2
  keys:
    special_rules:
      - title: The wager
        text: >-
          Before turn 2 each team writes down 1, 2 or 3, and both show. If it scores at least that many rumps off
          the pig in turns 2 to 4, it gains as many again as it wrote; if not, it loses as many, down to none.
    timeline: [{turn: 2, text: Lay the wagers.}, {turn: 5, text: Settle the wagers first.}]
- name: Objection
  titles: ["An Objection at {place}", "The Stewards of {place}"]
  briefings: ["The stewards like a close finish, and will hear any complaint from the side that is losing."]
  advice: Being one rump behind is not the worst place to be.
  gives: [deck, underdog]
  clashes: [no-deck, underdog, sides]
  keys:
    special_rules:
      - title: Objection
        text: >-
          Once a turn, a team that is behind may object to an enemy lancer’s card as it is turned. Discard it:
          nobody moves. It may not object to the same card in the next turn.
- name: Take a bow
  titles: ["A Curtain Call at {place}", "Laurels at {place}"]
  briefings: ["Any man who scores is carried off shoulder-high, whether he likes it or not."]
  advice: Every rump takes your best-placed man off the field. Have the next one ready.
  gives: [swapping]
  clashes: [thin-bench, swapping]
  weight: 2
  keys:
    overrules: [no-swapping]
    special_rules:
      - title: Take a bow
        text: >-
          After an activation in which he hits the pig, a lancer goes to the bench and his place is empty.
          He may not fill that place himself if another substitute is fit.
- name: Bad light
  titles: ["Dusk at {place}", "Bad Light at {place}"]
  briefings: ["The light is going, and the umpires may call it off early."]
  advice: From turn 5, be ahead whenever a turn ends.
  gives: [sudden-end]
  needs: [last-turn]
  clashes: [sudden-end, repairs, indoors]
  keys:
    special_rules:
      - title: Bad light
        text: From turn 5, roll a die after each turn’s upkeep. On a 5 or 6 that was the last turn.
    timeline: [{turn: 5, text: Roll for the light from now.}]
- name: Fair shares
  titles: ["Fair Shares at {place}", "The {place} Co-operative"]
  briefings: ["The club is run on co-operative lines, and nobody may score twice running."]
  advice: The man who has just scored is free to get in the enemy’s way.
  gives: [scoring]
  clashes: [scoring, by-scorers, swapping]
  keys:
    special_rules:
      - title: Fair shares
        text: A team’s latest scorer cannot score again until a team-mate has, unless he is its only man on the field.
- name: Damages
  titles: ["An Action for Damages at {place}", "The {place} Mutual"]
  briefings: ["Both sides are insured against the pig, and the policy pays in rumps."]
  advice: A wound now pays. It is still a wound, and the policy has a limit.
  gives: [scoring, wounds]
  clashes: [scoring, wound-points, by-scorers]
  keys:
    special_rules: [{title: The policy, text: "The first two times that the pig wounds one of its lancers, a team scores a rump."}]
- name: The tea interval
  titles: ["Tea at {place}", "The {place} Interval"]
  briefings: ["Whatever the state of the game, tea is at turn 4."]
  advice: In turn 3 position is worth nothing and damage very little. Spend both.
  clashes: [sides]
  keys:
    special_rules:
      - title: Tea
        text: >-
          At the start of turn 4, every unicycle loses 1 damage. Then set up the pig, the stoker and the lancers on
          the field, as at the start; the team that is behind places second, or toss if level.
    timeline: [{turn: 4, text: "Tea: set up again."}]
- name: Prizes
  titles: ["Prize Day at {place}", "The {place} Show"]
  briefings: ["Her Ladyship is giving special prizes, and has her own ideas of merit."]
  advice: Three prizes are three rumps. Plan for two of them.
  gives: [feats]
  clashes: [feats, worn, bulky, by-scorers]
  weight: 2
  keys:
    feats:
      - {title: Stout party, text: Beat off the pig when it attacks.}
      - {title: In the wars, text: Hit the pig with a lancer who has 2 damage or more.}
      - {title: Both barrels, text: Hit the pig twice in one turn.}
- name: The maypole
  titles: ["May Day at {place}", "The {place} Maypole"]
  briefings: ["There is also a maypole, and credit for being seen at it."]
  advice: A man at the maypole is not chasing the pig. One may be enough, until they send two.
  gives: [scoring, landmark]
  clashes: [scoring, landmark, by-scorers, sides, indoors, winter]
  keys: {timeline: [{turn: 2, text: First maypole rump as it ends.}]}
  terrain:
    - kind: maypole
      alone: true
      effect: "As each even turn ends, the team with more lancers touching it scores a rump. Nobody may pass through."
- name: The forge
  titles: ["The Forge at {place}", "While You Wait at {place}"]
  briefings: ["No machine is quite sound, but a travelling smith has set up on the field itself."]
  advice: The smithy saves the ride to the edge, but the pig knows where to find you.
  gives: [worn, landmark]
  clashes: [worn, landmark, indoors]
  keys: {starting_damage: 2}
  terrain: [{kind: smithy, effect: repairs}]
- name: Influenza
  titles: ["Influenza at {place}", "A Thin House at {place}"]
  briefings: ["There is influenza about, and each side can mount only three."]
  advice: With three cards a side the Joker comes round quickly, and so do the wounded.
  gives: [small-squad, deck]
  clashes: [sides, by-scorers, forfeit]
  keys: {squad: {starters: 3, substitutes: 3}}
- name: Last man standing
  titles: ["No Quarter at {place}", "The {place} Attrition Cup"]
  briefings: ["Each side has only two in reserve, and one that cannot field four will be sent home."]
  advice: Two substitutes do not go far. There is more than one way to win this.
  gives: [forfeit, thin-bench]
  clashes: [sides, small-squad, swapping]
  keys: {forfeit: true, squad: {starters: 4, substitutes: 2}}
- name: Head of steam
  titles: ["The Runaway of {place}", "A Head of Steam at {place}"]
  briefings: ["Somebody has tied down the safety valve, and the pig has its moments."]
  advice: Turns 3 and 6 are good ones to spend off the field with a spanner.
  keys:
    special_rules: [{title: Head of steam, text: "In turns 3 and 6 the pig moves twice in each activation, before the stoker acts."}]
    timeline: [{turn: 3, text: Pig moves twice.}, {turn: 6, text: Pig moves twice.}]
- name: The referee’s luncheon
  titles: ["Luncheon at {place}", "While the Cat’s Away at {place}"]
  briefings: ["The referee has a luncheon engagement, and will come back from it in a severe mood."]
  advice: Do your worst in turns 3 and 4, and choose with care when to spend the caution.
  gives: [referee]
  clashes: [referee]
  keys:
    special_rules:
      - title: Luncheon
        text: >-
          The referee is off the field in turns 3 and 4; then he returns where he stood. From turn 5, each team may
          once have him caution an enemy lancer as his activation begins: that lancer does not move or attack in it.
    timeline: [{turn: 3, text: The referee leaves.}, {turn: 5, text: He is back.}]
- name: The pawnshop
  titles: ["Three Brass Balls at {place}", "On Account at {place}"]
  briefings: ["The machines are in a poor way, and a dealer at the gate will take rumps in part exchange."]
  advice: A new machine costs a rump. Three turns with a spanner may cost more.
  gives: [worn, repairs]
  clashes: [worn, repairs]
  keys:
    starting_damage: 4
    special_rules:
      - title: Part exchange
        text: At the start of a lancer’s activation, his team may give up one of its rumps to clear all his damage.
