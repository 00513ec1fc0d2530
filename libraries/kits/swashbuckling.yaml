# Swords, ships and reputations. Its moves use the counters Wounds (at most 4) and Renown.
thrice_library: 1
name: Swashbuckling
common_tongue: The Crown’s Tongue

traits:
  - {name: Daring, description: Jumping before you have seen where you will land.}
  - {name: Flair, description: "Making it look easy, and making sure that they look."}
  - {name: Guile, description: Being a step ahead and a little to one side.}
  - {name: Grit, description: Getting up again.}

skills:
  - {name: Fencing, description: "Fight with a blade, on the level or up the stairs."}
  - {name: Brawling, description: "Fight with fists, bottles and the bench you were sitting on."}
  - {name: Black Powder, description: "Load, aim and fire anything from a pistol to a cannon."}
  - {name: Acrobatics, description: "Climb, swing, leap, and come down on your feet."}
  - {name: Skulking, description: Get past the sentry and stay behind the curtain.}
  - {name: Thieving, description: "Open a lock, lift a purse, or swap one letter for another."}
  - {name: Disguise, description: "Pass for a bishop, a laundress or your own cousin."}
  - {name: Lookout, description: "Spot the sail, the ambush or the boots under the tapestry."}
  - {name: Courtesy, description: "Flatter, dance and petition your way to a yes."}
  - {name: Repartee, description: "Win the argument, or at least the audience."}
  - {name: Command, description: Get frightened people to go the same way at once.}
  - {name: Carousing, description: "Drink, dice, and remember in the morning what was said."}
  - {name: Riding, description: "Gallop, jump, and keep a coach on at least two wheels."}
  - {name: Sailing, description: "Work a ship, and bring her to the port that you meant."}
  - {name: Surgery, description: "Dig out the ball, sew up the hole, and treat the fever."}
  - {name: Letters, description: "Know your law and pedigrees, and write a deed or a sonnet."}

  - name: Forgery
    description: Supply the signature and seal that somebody forgot to give.
    minor_of: Letters
  - name: Boarding
    description: "Lay one ship alongside another, cross over, and take the deck."
    limited_to: Sailing
    requires:
      1: {all: [{skill: Sailing, at_least: 1}, {trait: Daring, at_least: 1}]}
  - name: Intrigue
    description: "Know who is plotting with whom, and start a plot of your own."
    requires:
      2: {any: [{skill: Courtesy, at_least: 1}, {skill: Disguise, at_least: 1}]}
  - name: Duelling
    description: "Read one opponent, set the terms, and find the gap in their guard."
    requires:
      1: {skill: Fencing, at_least: 1}
      2:
        any:
          - {insanity: minor, note: &hot "Every bout is personal, and first blood is never enough."}
          - {trait: Guile, at_least: 1, note: &cold You give ground until you have seen all their tricks.}
      3: {any: [{insanity: major, note: *hot}, {trait: Guile, at_least: 1, note: *cold}]}
      4: {any: [{insanity: ruling, note: *hot}, {trait: Guile, at_least: 1, note: *cold}]}
  - name: Treasure Hunting
    description: "Follow old charts and dying words to gold. It is hard to stop."
    imposes:
      2: {insanity: minor, name: Sees maps in everything}
      3: {insanity: major, name: Sees maps in everything}
      4: {insanity: ruling, name: Sees maps in everything}

languages:
  - {name: The Crown’s Tongue, description: "What the laws are written in, and broken in."}
  - {name: Island Speech, description: Five languages shaken together in a ship’s hold.}
  - {name: Palace Manners, kind: etiquette, description: "Who sits, who stands, and who may hand over the gloves."}
  - {name: Fan Signals, kind: code, description: "A whole conversation, held across a ballroom."}

moves:
  - name: Cross Swords
    for_everyone: true
    when: you fight somebody who can fight back
    roll: any skill
    strong: {then: You get through their guard., changes: [{counter: Wounds, by: 1, who: target}]}
    weak:
      then: You both bleed.
      changes: [{counter: Wounds, by: 1, who: target}, {counter: Wounds, by: 1}]
    failure: {then: They were waiting for that., changes: [{counter: Wounds, by: 1}]}

  - name: Make an Entrance
    for_everyone: true
    when: you arrive by rope, window or chandelier, with people watching
    roll: {trait: Daring}
    bad_options: [You land among the guards, Something costly comes down with you, Your hat stays behind]
    strong:
      then: They will be telling this for years.
      effect: {name: All eyes on you, modifier: 1, for: 1 roll}
      changes: [{counter: Renown, by: 1}]
    weak: {then: "You get there, more or less upright.", pick_bad: 1}
    failure:
      then: It was not made to take your weight.
      changes: [{condition: Sprawling, effect: {modifier: -1, until: you get up}}]

  - name: Deliver an Insult
    for_everyone: true
    when: you mock somebody in front of people who matter to them
    roll: {trait: Flair}
    strong:
      then: "The room laughs, and they lose their head."
      changes: [{condition: Furious, who: target, effect: {modifier: -1, for: scene}}, {counter: Renown, by: 1}]
    weak:
      then: "It stings, and they name a time and a place."
      changes: [{condition: Furious, who: target, effect: {modifier: -1, for: scene}}]
    failure: {then: Their answer is better., changes: [{counter: Renown, by: -1}]}

  - name: Slip Away
    for_everyone: true
    when: you leave just ahead of the guards
    roll: {trait: Guile}
    options: [Nobody sees your face, You keep what you came for, Your friends get out too]
    strong: {then: They run straight past., pick: 2}
    weak: {then: It is a near thing., pick: 1}
    failure: {then: "By morning your face is on every wall.", changes: [{condition: Wanted}]}

  - name: Only a Scratch
    for_everyone: true
    when: you bind your own fresh wound after a fight
    roll: {trait: Grit}
    strong: {then: The shirt had the worst of it., changes: [{counter: Wounds, by: -1}]}
    weak:
      then: It will hold if you go gently.
      changes: [{counter: Wounds, by: -1}, {condition: Stiff, effect: {cap: 13, until: you have slept}}]
    failure: {then: This one needs a surgeon.}

  - name: Trade on Your Name
    for_everyone: true
    when: you have Renown to spend, and tell a stranger who you are
    then: "They find you a bed, a horse or a hearing, and complain of it afterwards."
    changes: [{counter: Renown, by: -1}]

  - name: Disarm
    granted_by: [{skill: Fencing, rank: 2}]
    when: you go for the blade and spare its owner
    roll: {skill: Fencing}
    strong:
      then: It sticks in the ceiling.
      changes:
        - {condition: Disarmed, who: target, effect: {modifier: -2, only: {move: Cross Swords}, until: armed again}}
        - {counter: Renown, by: 1}
    weak: {then: "Both swords go skidding across the floor."}
    failure:
      then: That was your own sword.
      changes: [{condition: Disarmed, effect: {modifier: -2, only: {move: Cross Swords}, until: armed again}}]

  - name: One Good Shot
    granted_by: [{skill: Black Powder, rank: 2}]
    when: you take your time over a loaded gun
    roll: {skill: Black Powder}
    strong: {then: The smoke clears on a hit., changes: [{counter: Wounds, by: 2, who: target}]}
    weak: {then: "You wing them, and there is no time to reload.", changes: [{counter: Wounds, by: 1, who: target}]}
    failure: {then: "The powder fizzles, and they turn round."}

  - name: Brandy and Thread
    granted_by: [{skill: Surgery, rank: 1}]
    when: you clear a table and lay the wounded on it
    roll: {skill: Surgery}
    strong: {then: It will be a handsome scar., changes: [{counter: Wounds, by: -2, who: target}]}
    weak:
      then: "They mend, but it took most of the brandy."
      changes: [{counter: Wounds, by: -1, who: target}, {condition: Tipsy, who: target, effect: {cap: 13, for: scene}}]
    failure:
      then: The wound turns bad.
      changes: [{condition: Feverish, who: target, effect: {modifier: -1, until: a day has been spent in bed}}]

  - name: Catch the Wind
    granted_by: [{skill: Sailing, rank: 2}]
    when: you set more sail than is wise
    roll: {skill: Sailing}
    options: [You gain a league, You choose where the ships meet, Nothing breaks]
    strong: {then: She flies., pick: 2}
    weak: {then: "She groans, and goes.", pick: 1}
    failure: {then: The topmast goes over the side.}

  - name: Rally the Company
    requires: {skill: Command, at_least: 1}
    when: you climb on something and make a speech
    roll: {skill: Command}
    strong: {then: Spend a token to have them follow a mad order., tokens: {count: 3, for: scene}}
    weak: {then: Spend a token to have them follow a mad order., tokens: {count: 1, for: scene}}
    failure: {then: Somebody asks about their pay.}

  - name: Something in the Boot
    requires: {any: [{trait: Guile, at_least: 1}, {skill: Thieving, at_least: 2}]}
    each_session: true
    then: "Spend a token to produce a knife, a key or a coin that the search missed."
    tokens: {count: 1, for: session}

edges:
  - {name: Fencing, kind: skill, description: Ten thousand lunges at a chalk mark.}
  - {name: Seamanship, kind: skill, description: "Every rope by name, in the dark."}
  - {name: Dancing, kind: skill, description: Three minutes alone with anybody in the room.}
  - {name: Card Sharping, kind: skill, description: You lose just often enough.}
  - {name: Gunnery, kind: skill, description: "Wait for the roll of the ship, then fire."}
  - {name: Smuggling, kind: skill, description: "Coves, tides and false bottoms."}
  - {name: Head for Heights, kind: talent, description: A yardarm is as good as a pavement.}
  - {name: Quick Tongue, kind: talent, description: The answer comes while it is still of use.}
  - {name: Noble Bearing, kind: talent, description: Doors are opened before you reach them.}
  - {name: Hollow Legs, kind: talent, description: The last one upright at any table.}
  - {name: Weather Eye, kind: talent, description: You reef an hour before the rest.}
  - {name: Rapier, kind: tool, description: "Pawned four times, and always redeemed."}
  - {name: Brace of Pistols, kind: tool, description: A second opinion is always to hand.}
  - {name: Spyglass, kind: tool, description: "Bad news, a good deal sooner."}
  - {name: Grey Mare, kind: tool, description: Waits under the right window.}
  - {name: Whistle Up a Wind, kind: skill, supernatural: true, description: "A spell: three notes, and the sails fill."}

insanities:
  - name: Keeps a list of slights
    description: Every cold look is written down, with the date.
    minor: {text: You ask people to repeat what they just said.}
    major:
      text: You hear an insult in every compliment.
      effect: {name: Prickly, modifier: -1, only: {skill: Courtesy}}
    ruling:
      text: You have a duel every dawn, and sleep through none of the nights.
      effect: {name: Worn thin, modifier: -1}
  - name: Sees maps in everything
    description: Any stain might be a coastline.
    minor: {text: You hold other people’s letters up to the candle.}
    major:
      text: You study the damp on the wall while the door opens behind you.
      effect: {name: Miles away, modifier: -1, only: {skill: Lookout}}
    ruling:
      text: You would sell the ship to buy the spade.
      effect: {name: Restless, modifier: -1}
  - name: Lives for the ballad
    description: Somebody will sing of this, and it has to scan.
    minor: {text: You say your best lines twice.}
    major:
      text: You cannot leave a place without signing it.
      effect: {name: Conspicuous, modifier: -2, only: {skill: Skulking}}
    ruling:
      text: You are looking for a good last verse, and will not duck.
      effect: {name: Wide open, downshift: 1, only: {move: Cross Swords}}

tables:
  - name: Names
    description: For whoever has just thrown down a glove.
    rows: [Aurelie Dufresne, Baltasar Quiroga, Cosima Venn, Diogo Serrano, Eulalie Brac, Florian Tasse, Giulia Morante,
           Hamid Rais, Isabeau Corbin, Joost Verhagen, Kemi Adair, Leandro Pike, Mirabel Oake, Nuno Falcato,
           Oriane Sable, Piers Lovelock, Rosalba Conti, Silvain Roux, Temperance Gault, Yusuf Almeri]
  - name: Complications
    description: For when it was all going too well.
    rows:
      - The watch arrives, for once on time.
      - The powder is wet.
      - The letter was delivered to the wrong sister.
      - A creditor knows you through the mask.
      - The tide has turned, and the boat is on the mud.
      - The prisoner does not wish to be rescued.
      - Somebody is already using your false name.
      - The curtains have caught fire.
      - The jewels are paste.
      - Your opponent had the same fencing master.
      - The governor has come home a day early.
      - Peace was signed last week, so this is piracy.
  - name: Places for a fight
    description: Level ground is for beginners.
    rows:
      - The roof of a coach with no driver.
      - A bell tower, a minute before noon.
      - The stage, during the second act.
      - A powder store, by candlelight.
      - The main yard, in a rising wind.
      - A laundry hung with wet sheets.
      - A sandbar, with the tide coming in.
      - The palace kitchens, between courses.
      - A windmill, inside and out.
      - A cellar full of barrels, badly stacked.
      - A masked ball, where it is taken for the entertainment.
      - A cloister, where nobody may make a sound.
