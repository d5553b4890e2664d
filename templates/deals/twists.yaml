# Twists. `keys` are added to the scenario, and `terrain` is given a place on its field.
# A twist is dealt only with parts that give all that it `needs`, and none that gives a word in its `clashes`.
# Its advice speaks only of itself. After any change to keys that the simulation models, run `make trials`.
# It may assume regulation teams and unicycle damage, and must ask for no distance moved and no published number.
- name: Late doubles
  titles: ["The Boiler Bursts at %(place)s", "A Late Rally at %(place)s"]
  briefings: ["The pig warms to its work, and will be worth double once it has."]
  advice: An early lead is worth less than it looks. Be well placed when turn 5 comes.
  gives: [scoring]
  clashes: [scoring, by-lead, by-scorers]
  keys:
    special_rules:
      - title: Full steam
        changes: score
        text: >-
          From turn 5, each rump off the pig counts as two.
          (A rump off the pig is a hit, or a Molestation roll that scores.)
    timeline: [{turn: 5, changes: score, text: Rumps count double from now.}]
- name: Early doubles
  titles: ["The Early Bird of %(place)s", "Dawn at %(place)s"]
  briefings: ["The Mayor can stay for only two turns, and what he sees counts double."]
  advice: This is the one game in which it pays to be reckless at once.
  gives: [scoring]
  clashes: [scoring, by-lead, by-scorers, sides]
  keys:
    special_rules:
      - title: Before the Mayor
        changes: score
        text: >-
          In turns 1 and 2, each rump off the pig counts as two.
          (A rump off the pig is a hit, or a Molestation roll that scores.)
    timeline: [{turn: 3, changes: score, text: The Mayor leaves.}]
- name: The favourite
  titles: ["The Favourite of %(place)s", "Somebody’s Nephew at %(place)s"]
  briefings: ["Each side includes a young man with connections, who is to shine and on no account to be hurt."]
  advice: The favourite is both your best lance and their best target.
  gives: [scoring, wounds]
  clashes: [scoring, wound-points, by-scorers, swapping]
  keys:
    special_rules:
      - title: The favourite
        changes: score
        text: >-
          Before set-up each team names one starter. His rumps off the pig count double. The other team scores a rump each time
          that he is wounded, and another if he goes out for good.
          (A rump off the pig is a hit, or a Molestation roll that scores.)
- name: One spanner
  assumes: [unicycle_damage]
  titles: ["The Last Spanner in %(place)s", "Make Do and Mend at %(place)s"]
  briefings: ["The machines came by goods train and look it, and each side has one spanner."]
  advice: A queue for the spanner is a gift to the other side. Send men off one at a time.
  gives: [worn, repairs]
  clashes: [worn, repairs]
  keys:
    starting_damage: 4
    special_rules: [{title: One spanner, changes: play, text: "A team may make only one repair roll a turn, for the lancer of its choice. Others may wait."}]
- name: The inspection
  assumes: [unicycle_damage]
  titles: ["The Inspection at %(place)s", "Spit and Polish at %(place)s"]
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
        changes: score
        text: >-
          After the last turn, a team scores a rump for each undamaged lancer on the field, but no more than it
          scored off the pig.
          (A rump off the pig is a hit, or a Molestation roll that scores.)
- name: Bribes
  titles: ["The Going Rate at %(place)s", "Corruption at %(place)s"]
  briefings: ["There are two stokers, and both are open to argument."]
  advice: Keep your slip hidden until it will win you a rump. Doubt is half of what you paid for.
  gives: [stokers]
  clashes: [stokers]
  keys: {two_stokers: true}
- name: Turncoats
  titles: ["The Turncoats of %(place)s", "Two Masters at %(place)s"]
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
        changes: play
        text: >-
          Write new bribes at the start of turns 3, 5 and 7. When a team first shows its slip, the other shows too:
          if they match, neither has a bribed stoker until the next bribes.
    timeline: [{turn: 3, changes: play, text: New bribes.}, {turn: 5, changes: play, text: New bribes.}, {turn: 7, changes: play, text: New bribes.}]
- name: Stars
  titles: ["The Pride of %(place)s", "The %(place)s Invitation"]
  briefings: ["Each side has brought three men who have been in the newspapers."]
  advice: Give the Hit star the best chances, and the Recovery star the worst risks.
  keys: {star_players: true}
- name: Stiff upper lip
  titles: ["Only a Scratch at %(place)s", "The Surgeon of %(place)s"]
  briefings: ["Nobody here leaves the field for a mere wound, until he chooses to."]
  advice: A man on four points is one bad roll from the end of his career.
  gives: [wound-points]
  clashes: [wounds, thin-bench]
  weight: 2
  keys: {wound_points: true}
- name: By rotation
  titles: ["After You at %(place)s", "The %(place)s Quadrille"]
  briefings: ["The Vicar has confiscated the cards, so the sides go one and one about."]
  advice: The toss winner opens every turn. Leave him nothing to hit.
  gives: [no-deck]
  clashes: [deck]
  keys: {activation: alternating}
- name: Sealed orders
  assumes: [terrain]
  titles: ["Sealed Orders at %(place)s", "The %(place)s Despatch"]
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
  titles: ["The Wire from %(place)s", "A Telegram for %(place)s"]
  briefings: ["Headquarters has had the telegraph put in, and cannot leave it alone."]
  advice: A telegram in hand is a threat. Once it is played it is only a piece of paper.
  gives: [deck, cards, rerolls]
  clashes: [no-deck, cards, rerolls]
  weight: 2
  keys:
    cards:
      - title: Telegram
        changes: play
        count: 2
        text: >-
          The team of the next lancer’s card turned keeps this. It may discard it, just after its own lancer’s roll, to
          have that roll made again. The second roll stands.
- name: Weather
  assumes: [unicycle_damage]
  titles: ["A Wet Afternoon at %(place)s", "The %(place)s Barometer"]
  briefings: ["The glass is falling, and there may be thunder."]
  advice: Count the cards. Until the thunder has come up, stay a little further from the pig.
  gives: [deck, cards, weather]
  clashes: [no-deck, cards, worn, weather, indoors, winter]
  weight: 2
  keys:
    cards:
      - {title: Thunder, changes: play, text: "The pig makes a move at once, run by the team whose lancer went last, or else by the toss winner."}
      - {title: Cloudburst, changes: play, text: Everybody shelters the tools. No repair rolls are made at the next Joker.}
- name: The wager
  titles: ["The %(place)s Wager", "Long Odds at %(place)s"]
  briefings: ["Words were had in the mess, and there is now money on it."]
  advice: Name a number that you can reach without luck. Then see what they do about it.
  gives: [scoring]
  clashes: [scoring, by-lead, by-scorers]
  weight: 2
  keys:
    special_rules:
      - title: The wager
        changes: score
        text: >-
          Before turn 2 each team writes down 1, 2 or 3, and both show. If it scores at least that many rumps off
          the pig in turns 2 to 4, it gains as many again as it wrote; if not, it loses as many, down to none.
          (A rump off the pig is a hit, or a Molestation roll that scores.)
    timeline: [{turn: 2, changes: score, text: Lay the wagers.}, {turn: 5, changes: score, text: Settle the wagers first.}]
- name: Objection
  titles: ["An Objection at %(place)s", "The Stewards of %(place)s"]
  briefings: ["The stewards like a close finish, and will hear any complaint from the side that is losing."]
  advice: Being one rump behind is not the worst place to be.
  gives: [deck, underdog, order]
  clashes: [no-deck, underdog, order, sides]
  keys:
    special_rules:
      - title: Objection
        changes: play
        text: >-
          Once a turn, a team that is behind may object to an enemy lancer’s card as it is turned. Discard it:
          nobody moves. It may not object to the same card in the next turn.
- name: Take a bow
  titles: ["A Curtain Call at %(place)s", "Laurels at %(place)s"]
  briefings: ["Any man who scores is carried off shoulder-high, whether he likes it or not."]
  advice: Every rump takes your best-placed man off the field. Have the next one ready.
  gives: [swapping]
  clashes: [thin-bench, swapping]
  weight: 2
  keys:
    overrules: [no-swapping]
    special_rules:
      - title: Take a bow
        changes: play
        text: >-
          After an activation in which he hits the pig, a lancer goes to the bench and his place is empty.
          He may not fill that place himself if another substitute is fit.
- name: Bad light
  titles: ["Dusk at %(place)s", "Bad Light at %(place)s"]
  briefings: ["The light is going, and the umpires may call it off early."]
  advice: From turn 5, be ahead whenever a turn ends.
  gives: [sudden-end]
  needs: [last-turn]
  clashes: [sudden-end, repairs, indoors]
  keys:
    special_rules:
      - title: Bad light
        changes: ending
        text: From turn 5, roll a die after each turn’s upkeep. On a 5 or 6 that was the last turn.
    timeline: [{turn: 5, changes: ending, text: Roll for the light from now.}]
- name: Fair shares
  titles: ["Fair Shares at %(place)s", "The %(place)s Co-operative"]
  briefings: ["The club is run on co-operative lines, and nobody may score twice running."]
  advice: The man who has just scored is free to get in the enemy’s way.
  gives: [scoring]
  clashes: [scoring, by-scorers, swapping]
  keys:
    special_rules:
      - title: Fair shares
        changes: score
        text: A team’s latest scorer cannot score again until a team-mate has, unless he is its only man on the field.
- name: Damages
  titles: ["An Action for Damages at %(place)s", "The %(place)s Mutual"]
  briefings: ["Both sides are insured against the pig, and the policy pays in rumps."]
  advice: A wound now pays. It is still a wound, and the policy has a limit.
  gives: [scoring, wounds]
  clashes: [scoring, wound-points, by-scorers]
  keys:
    special_rules: [{title: The policy, changes: score, text: "The first two times that the pig wounds one of its lancers, a team scores a rump."}]
- name: The tea interval
  assumes: [unicycle_damage]
  titles: ["Tea at %(place)s", "The %(place)s Interval"]
  briefings: ["Whatever the state of the game, tea is at turn 4."]
  advice: At the end of turn 3 position is worth nothing. Spend it.
  gives: [upheaval]
  clashes: [sides, upheaval]
  keys:
    special_rules:
      - title: Tea
        changes: play
        text: >-
          At the start of turn 4, every unicycle loses 1 damage. Then set up the pig, the stoker and the lancers on
          the field, as at the start; the team that is behind places second, or toss if level.
    timeline: [{turn: 4, changes: play, text: "Tea: set up again."}]
- name: Prizes
  assumes: [unicycle_damage]
  titles: ["Prize Day at %(place)s", "The %(place)s Show"]
  briefings: ["Her Ladyship is giving special prizes, and has her own ideas of merit."]
  advice: Three prizes are three rumps. Plan for two of them.
  gives: [feats]
  clashes: [feats, worn, bulky, by-scorers]
  weight: 2
  keys:
    feats:
      - {title: Stout party, text: Score on Molestation when the pig attacks.}
      - {title: In the wars, text: Hit the pig with a lancer who has 2 damage or more.}
      - {title: Both barrels, text: Hit the pig twice in one turn.}
- name: The maypole
  titles: ["May Day at %(place)s", "The %(place)s Maypole"]
  briefings: ["There is also a maypole, and credit for being seen at it."]
  advice: A man at the maypole is not chasing the pig. One may be enough, until they send two.
  gives: [scoring, landmark]
  clashes: [scoring, landmark, by-scorers, sides, indoors, winter]
  keys: {timeline: [{turn: 2, changes: score, text: First maypole rump as it ends.}]}
  terrain:
    - kind: maypole
      alone: true
      changes: score
      effect: "As each even turn ends, the team with more lancers touching it scores a rump. Nobody may pass through."
- name: The forge
  assumes: [unicycle_damage]
  titles: ["The Forge at %(place)s", "While You Wait at %(place)s"]
  briefings: ["No machine is quite sound, but a travelling smith has set up on the field itself."]
  advice: The smithy saves going off, but the pig knows where to find you.
  gives: [worn, landmark]
  clashes: [worn, landmark, indoors]
  keys: {starting_damage: 2}
  terrain: [{kind: smithy, effect: repairs}]
- name: Influenza
  titles: ["Influenza at %(place)s", "A Thin House at %(place)s"]
  briefings: ["There is influenza about, and each side can mount only three."]
  advice: With three cards a side the Joker comes round quickly, and so do the wounded.
  gives: [small-squad, deck]
  clashes: [sides, by-scorers, forfeit]
  keys: {squad: {starters: 3, substitutes: 3}}
- name: Last man standing
  assumes: [regulation]
  titles: ["No Quarter at %(place)s", "The %(place)s Attrition Cup"]
  briefings: ["Each side has only two in reserve, and one that cannot field four will be sent home."]
  advice: Two substitutes do not go far. There is more than one way to win this.
  gives: [forfeit, thin-bench]
  clashes: [sides, small-squad, swapping]
  keys: {forfeit: true, squad: {starters: 4, substitutes: 2}}
- name: Head of steam
  titles: ["The Runaway of %(place)s", "A Head of Steam at %(place)s"]
  briefings: ["Somebody has tied down the safety valve, and the pig has its moments."]
  advice: Give the pig a wide berth before turns 3 and 6.
  gives: [steam]
  clashes: [steam]
  keys:
    special_rules: [{title: Head of steam, changes: play, text: "In turns 3 and 6 the pig moves twice in each activation, before the stoker acts."}]
    timeline: [{turn: 3, changes: play, text: Pig moves twice.}, {turn: 6, changes: play, text: Pig moves twice.}]
- name: The referee’s luncheon
  titles: ["Luncheon at %(place)s", "While the Cat’s Away at %(place)s"]
  briefings: ["The referee has a luncheon engagement, and will come back from it in a severe mood."]
  advice: Do your worst in turns 3 and 4, and choose with care when to spend the caution.
  gives: [referee]
  clashes: [referee]
  keys:
    special_rules:
      - title: Luncheon
        changes: play
        text: >-
          The referee is off the field in turns 3 and 4; then he returns where he stood. From turn 5, each team may
          once have him caution an enemy lancer as his activation begins: that lancer does not move or attack in it.
    timeline: [{turn: 3, changes: play, text: The referee leaves.}, {turn: 5, changes: play, text: He is back.}]
- name: The pawnshop
  assumes: [unicycle_damage]
  titles: ["Three Brass Balls at %(place)s", "On Account at %(place)s"]
  briefings: ["The machines are in a poor way, and a dealer at the gate will take rumps in part exchange."]
  advice: A new machine costs a rump. Three turns with a spanner may cost more.
  gives: [worn, repairs]
  clashes: [worn, repairs]
  keys:
    starting_damage: 4
    special_rules:
      - title: Part exchange
        changes: score
        text: At the start of a lancer’s activation, his team may give up one of its rumps to clear all his damage.
- name: Right of reply
  titles: ["The %(place)s Debating Society", "Tit for Tat at %(place)s"]
  briefings: ["The chairman insists that every point made shall have its answer."]
  advice: Score when their next man is badly placed to reply.
  gives: [rerolls]
  clashes: [rerolls]
  keys:
    special_rules:
      - title: Right of reply
        changes: play
        text: >-
          After a team hits the pig, the next enemy lancer to go may make one of his own rolls again in that
          activation. The second roll stands.
- name: The colours
  titles: ["Trooping the Colour at %(place)s", "The Colours of %(place)s"]
  briefings: ["Each side has brought its colours, and they are to be seen in the thick of it."]
  advice: The colours score without a roll, but their bearer is a lance the less.
  gives: [scoring]
  clashes: [scoring, by-scorers]
  weight: 2
  keys:
    special_rules:
      - title: The colours
        changes: score
        text: >-
          Each team gives a coin to one starter, who may not attack. As a turn ends, the team whose bearer is the
          nearest lancer of all to the pig scores a rump. If he leaves the field, his team gives the coin to another who is on it.
- name: Last orders
  titles: ["Closing Time at %(place)s", "Last Orders at %(place)s"]
  briefings: ["The landlord has a soft spot for losers, and it shows towards closing time."]
  advice: A lead of one before the last turn may be worse than none.
  gives: [scoring, underdog]
  needs: [full-time]
  clashes: [scoring, by-scorers, underdog, sudden-end]
  keys:
    special_rules:
      - title: Last orders
        changes: score
        text: >-
          In the last turn, each rump off the pig counts as two for a team that began that turn behind.
          (A rump off the pig is a hit, or a Molestation roll that scores.)
- name: Not just now
  titles: ["Second Thoughts at %(place)s", "The %(place)s Postponement"]
  briefings: ["Each captain may twice be elsewhere when he is wanted."]
  advice: Put off a man who is badly placed, until the pig has moved.
  gives: [deck, order]
  clashes: [no-deck, order]
  keys:
    special_rules:
      - title: Not just now
        changes: play
        text: >-
          Twice a game, each team may put one of its own cards, just turned, under the deck. Turn the next
          card instead.
- name: Forced march
  assumes: [unicycle_damage]
  titles: ["Double Time at %(place)s", "The Forced March to %(place)s"]
  briefings: ["Each side has one great effort in it, and the machine will pay."]
  advice: Keep it for the go that ends just short of the pig.
  gives: [strain]
  clashes: [strain, worn]
  keys:
    special_rules:
      - title: Forced march
        changes: play
        text: >-
          Once a game, straight after one of its lancers’ activations, each team may give him another. His unicycle
          then takes 2 damage.
- name: Spurs
  assumes: [unicycle_damage]
  titles: ["Neck or Nothing at %(place)s", "The %(place)s Steeplechase"]
  briefings: ["The riders have been issued with spurs, which the machines resent."]
  advice: A sound machine is a purse to be spent. Mind what is left in it.
  gives: [strain, rerolls]
  clashes: [strain, worn, rerolls]
  keys:
    special_rules:
      - title: Spurs
        changes: play
        text: >-
          Before he rolls to attack the pig, a lancer may take 1 damage to roll twice and choose. He may not if that
          would retire him.
- name: Work to rule
  titles: ["The %(place)s Coal Strike", "Short Rations at %(place)s"]
  briefings: ["Coal is rationed, and the stoker will not throw what has not been signed for."]
  advice: Three throws do not go far. Keep one, so that they have to fear it.
  gives: [stokers]
  clashes: [stokers]
  keys:
    special_rules:
      - title: Work to rule
        changes: play
        text: >-
          Each team has three coins. The stoker flings hot coals in its activation only if it gives one up. He stokes
          the pig for nothing.
- name: Stretcher party
  titles: ["The %(place)s Ambulance Brigade", "Good Samaritans at %(place)s"]
  briefings: ["There are no orderlies, so the riders must see to their own wounded."]
  advice: A man far from the pig has little better to do.
  gives: [wounds]
  clashes: [wound-points]
  keys:
    special_rules:
      - title: Stretcher party
        changes: play
        text: >-
          Instead of moving and attacking, a lancer may tend a wounded team-mate. That man’s next Recovery roll is
          made twice, and his team chooses.
- name: Spare wheel
  assumes: [unicycle_damage]
  titles: ["Fair Exchange at %(place)s", "The %(place)s Cannibals"]
  briefings: ["Every machine has something wrong with it, but no two have the same thing."]
  advice: Load the damage on to one man, and send him off with it.
  gives: [worn, repairs]
  clashes: [worn, repairs]
  weight: 2
  keys:
    starting_damage: 2
    special_rules:
      - title: Spare wheel
        changes: play
        text: >-
          Instead of moving and attacking, a lancer may take any of his nearest team-mate’s damage on to his own
          unicycle, up to 4 in all.
- name: The duel
  titles: ["An Affair of Honour at %(place)s", "Pistols for Two at %(place)s"]
  briefings: ["Offence has been taken, and satisfaction will be demanded every turn."]
  advice: Choose the pair by where they stand, and not by their reputations.
  gives: [scoring, underdog]
  clashes: [scoring, by-scorers, underdog]
  weight: 2
  keys:
    special_rules:
      - title: The duel
        changes: score
        text: >-
          As a turn begins, a team that is behind names one of its lancers on the field, and the other team answers
          with one of its own. The first of the two to hit the pig in that turn scores one more rump.
- name: Calling the shot
  titles: ["Famous Last Words at %(place)s", "The Braggarts of %(place)s"]
  briefings: ["It is the custom here to say what you will do before you do it."]
  advice: Call only what you would have bet on anyway.
  gives: [scoring]
  clashes: [scoring, by-scorers]
  keys:
    special_rules:
      - title: Calling the shot
        changes: score
        text: >-
          Before he moves, a lancer whose team has a rump may call his shot. If he hits the pig in that activation, it
          counts as two. If not, his team loses a rump.
- name: Sanctuary
  titles: ["Sanctuary at %(place)s", "Taking Cover at %(place)s"]
  briefings: ["The pig has been taught to respect property."]
  advice: Cover keeps a man safe, and keeps him out of the game.
  gives: [ground]
  clashes: [ground]
  keys:
    special_rules:
      - title: Sanctuary
        changes: play
        text: >-
          The pig does not attack a lancer who is touching a piece of terrain. He may not attack in an activation that
          he begins there.
- name: General post
  titles: ["General Post at %(place)s", "All Change at %(place)s"]
  briefings: ["At half time each captain is allowed to rearrange the other side."]
  advice: Keep your men much alike before turn 4, so that no swap hurts.
  gives: [upheaval]
  clashes: [upheaval, sides]
  keys:
    timeline: [{turn: 4, changes: play, text: General post.}]
    special_rules:
      - title: General post
        changes: play
        text: >-
          At the start of turn 4, each team makes two enemy lancers on the field change positions. Each keeps
          his card. The team that is
          behind goes second, or toss if level.
- name: Hat trick
  titles: ["The %(place)s Hatters", "Three in a Row at %(place)s"]
  briefings: ["A local hatter has promised his best silk to any side that scores three on end."]
  advice: When they have two on end, any hit of yours is worth two.
  gives: [scoring]
  clashes: [scoring, by-scorers]
  keys:
    special_rules:
      - title: Hat trick
        changes: score
        text: >-
          A team that scores three rumps off the pig, with none for the other team in between, scores one more. Its
          count then starts again.
          (A rump off the pig is a hit, or a Molestation roll that scores.)
- name: Penalty weights
  assumes: [unicycle_damage]
  titles: ["The %(place)s Handicap", "Top Weight at %(place)s"]
  briefings: ["The handicapper hangs a flat-iron on anybody who is doing too well."]
  advice: Once you are ahead, share the scoring round.
  gives: [underdog, strain]
  clashes: [underdog, strain, worn, sides]
  keys:
    special_rules:
      - title: Penalty weights
        changes: play
        text: >-
          A lancer whose hit on the pig leaves his team ahead takes 1 damage.
- name: The appeal
  titles: ["The %(place)s Assizes", "Leave to Appeal at %(place)s"]
  briefings: ["There is one right of appeal between the two sides, and it changes hands when used."]
  advice: While you hold the appeal, they do not. That may be its best use.
  gives: [rerolls]
  clashes: [rerolls]
  keys:
    special_rules:
      - title: The appeal
        changes: play
        text: >-
          The team that placed second starts with the appeal, a coin. Its holder may hand it to the other team to have
          any Molestation roll made again. The second roll stands.
- name: Fog
  titles: ["A Pea-Souper at %(place)s", "Lost at %(place)s"]
  briefings: ["Fog is coming and going, mostly coming."]
  advice: End an odd turn already pointing at the pig.
  gives: [weather]
  clashes: [weather, indoors]
  keys:
    timeline: [{turn: 2, changes: play, text: Fog.}, {turn: 4, changes: play, text: Fog.}, {turn: 6, changes: play, text: Fog.}]
    special_rules:
      - title: Fog
        changes: play
        text: >-
          In turns 2, 4 and 6 a lancer may change direction only once in his move.
- name: Fresh legs
  titles: ["The Young Entry at %(place)s", "Fresh Legs at %(place)s"]
  briefings: ["The substitutes have been sitting still all day, and are fit to burst."]
  advice: A change gives up a place on the field for a better roll from the edge.
  gives: [swapping, rerolls]
  clashes: [swapping, thin-bench, rerolls]
  weight: 2
  keys:
    overrules: [no-swapping]
    special_rules:
      - title: Fresh legs
        changes: play
        text: >-
          Twice a game, as one of its lancers is about to go, each team may send him to the bench and bring on a
          substitute, who goes at once. If he attacks in that activation, he rolls twice and chooses.
- name: A marked man
  titles: ["The %(place)s Vendetta", "A Price on His Head at %(place)s"]
  briefings: ["Each side has a grudge against one of the other, and is not saying which."]
  advice: If you steer the pig at only one man, they will know.
  gives: [scoring, wounds]
  clashes: [scoring, by-scorers, wound-points]
  keys:
    special_rules:
      - title: A marked man
        changes: score
        text: >-
          Before set-up each team secretly writes down an enemy starter. The first time that he is wounded or goes out
          for good, it shows the paper and scores two rumps.
- name: First past the post
  titles: ["The %(place)s Sprint", "First Come at %(place)s"]
  briefings: ["The judge watches only the start of each turn, and is generous with what he sees."]
  advice: Late in a turn, a good place for the next may be worth more than a hit now.
  gives: [scoring]
  clashes: [scoring, by-scorers, by-lead]
  keys:
    special_rules:
      - title: First past the post
        changes: score
        text: >-
          The first rump off the pig in each turn counts as two.
          (A rump off the pig is a hit, or a Molestation roll that scores.)
- name: The telescope
  titles: ["The %(place)s Observatory", "Second Sight at %(place)s"]
  briefings: ["The losing captain is lent a telescope, with which he can see a little way into the future."]
  advice: The Joker is a card like any other, and you may put it first.
  gives: [deck, order, underdog]
  clashes: [no-deck, order, underdog, sides]
  keys:
    special_rules:
      - title: The telescope
        changes: play
        text: >-
          As a turn begins, a team that is behind looks at the top three cards of the deck, and puts them back in any
          order.
- name: After you
  assumes: [unicycle_damage]
  titles: ["Precedence at %(place)s", "The %(place)s Queue"]
  briefings: ["A man may give up his go to a friend, who is expected to hurry."]
  advice: Your best-placed man can go again and again, but not for long.
  gives: [deck, order, strain]
  clashes: [no-deck, order, strain, worn]
  keys:
    special_rules:
      - title: After you
        changes: play
        text: >-
          As the card of a lancer on the field is turned, his team may give the activation to another on the field who
          has 3 damage or less. He first takes 1 damage.
- name: A long memory
  titles: ["The Grudge of %(place)s", "The %(place)s Elephant"]
  briefings: ["This pig never forgets who hit it last."]
  advice: After a hit, get clear, or get a friend to hit it too.
  gives: [rerolls]
  clashes: [rerolls]
  keys:
    special_rules:
      - title: A long memory
        changes: play
        text: >-
          Put a coin by the last lancer to have hit the pig. When it attacks him, he rolls twice on Molestation and
          takes the lower.
- name: Double or quits
  titles: ["The %(place)s Casino", "Double or Quits at %(place)s"]
  briefings: ["The scorer is a gambling man, and will toss you for anything."]
  advice: It is a fair bet, so take it when you are behind and need the luck.
  gives: [scoring]
  clashes: [scoring, by-scorers, by-lead]
  keys:
    special_rules:
      - title: Double or quits
        changes: score
        text: >-
          After a hit on the pig, a team may roll a die instead of scoring. On a 5 or 6 it scores three rumps;
          otherwise none.
- name: Removal men
  titles: ["Moving Day at %(place)s", "The %(place)s Pantechnicon"]
  briefings: ["The removal men are in, and will take instructions from whoever seems the more unhappy."]
  advice: Move it into the line that they were about to ride.
  gives: [underdog, ground]
  clashes: [underdog, ground, landmark, sides]
  keys:
    special_rules:
      - title: Removal men
        changes: play
        text: >-
          As a turn ends, a team that is behind may move one piece of terrain that nobody is touching. It must end
          wholly on the field, touching nothing, and no nearer to the pig than it was.
- name: Running repairs
  assumes: [unicycle_damage]
  titles: ["String and Sealing Wax at %(place)s", "The %(place)s Bodgers"]
  briefings: ["The machines are shaky, but every man has a pocketful of string."]
  advice: String is certain, and costs a go. The edge is quicker if you are lucky.
  gives: [worn, repairs]
  clashes: [worn, repairs]
  keys:
    starting_damage: 2
    special_rules:
      - title: Running repairs
        changes: play
        text: >-
          Instead of moving and attacking, a lancer may take 1 damage off his unicycle where he stands.
- name: Lost property
  titles: ["Finders Keepers at %(place)s", "The %(place)s Treasure Hunt"]
  briefings: ["Somebody has been dropping lucky sixpences all over the ground."]
  advice: A sixpence costs a go to fetch. Fetch the ones that are on your way.
  gives: [rerolls, ground]
  clashes: [rerolls, ground]
  keys:
    special_rules:
      - title: Lost property
        changes: play
        text: >-
          Put a coin on each piece of terrain. A lancer who ends his move touching one takes its coin. His team may
          give one up to make any roll for one of its lancers again; the second roll stands.
- name: Good form
  titles: ["The %(place)s Fair Play Cup", "Best Behaviour at %(place)s"]
  briefings: ["There is a prize for sportsmanship, provided that only one side shows any."]
  advice: Once they have stooped to it, your good name is worth two rumps.
  gives: [scoring, stokers]
  needs: [full-time]
  clashes: [scoring, by-scorers, stokers, sudden-end]
  keys:
    special_rules:
      - title: Good form
        changes: score
        text: >-
          After the last turn, a team that has never had the stoker fling hot coals scores two rumps, unless the other
          has not either.
- name: It’s only a scratch
  assumes: [unicycle_damage]
  titles: ["The Old Soldiers of %(place)s", "Carry On at %(place)s"]
  briefings: ["The riders here are tougher than their machines."]
  advice: Do it for the man who is well placed, and let the others rest.
  gives: [wounds, strain]
  clashes: [wound-points, strain, worn]
  keys:
    special_rules:
      - title: It’s only a scratch
        changes: play
        text: >-
          Twice a game, when one of its lancers would be wounded, each team may have his unicycle take 2 damage
          instead.
- name: The swill bucket
  titles: ["Feeding Time at %(place)s", "The %(place)s Trough"]
  briefings: ["Each side has two buckets of swill, for which the pig will stop anything."]
  advice: Hold the pig still for a team-mate, or to spare one.
  gives: [steam]
  clashes: [steam]
  keys:
    special_rules:
      - title: The swill bucket
        changes: play
        text: >-
          Twice a game, in one of its activations, each team may leave out the pig’s move. The stoker may not stoke it
          in that activation.
