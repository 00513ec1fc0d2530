# Every new 3d6 campaign gets its own copy of this.
thrice_library: 1
name: The starter library
common_tongue: Common Speech

traits:
  - {name: Mighty, description: "Lifting, hitting hard, and keeping going."}
  - {name: Willpower, description: Holding your nerve and your own mind.}
  - {name: Charisma, description: Getting people to listen and to like it.}

skills:
  - {name: Animal Lore, description: "Know a beast by its tracks, and what it will do next."}
  - {name: Architecture, description: "Plan a building, or work out how somebody else planned one."}
  - {name: Breaking & Entering, description: "Get past locks, bars and windows without being asked in."}
  - {name: Carpentry, description: "Build and mend in wood, from a stool to a roof."}
  - {name: Chemistry, description: "Tell what a substance is, and make the one you need."}
  - {name: Cooking, description: Turn what there is into a meal that people remember.}
  - {name: Driving, description: "Keep a cart or a car on the road, at speed if need be."}
  - {name: Forensics, description: Read what happened from what was left behind.}
  - {name: History, description: "Know who did what before, and where it was written down."}
  - {name: Law, description: "Know what is allowed, and argue that this was."}
  - {name: Mathematics, description: "Reckon, measure, and spot the pattern in the figures."}
  - {name: Medicine, description: "Find out what ails somebody, and do something about it."}
  - {name: Painting, description: "Catch a likeness, or tell a master’s hand from a copy."}
  - {name: Programming, description: "Make a computer do what you meant, or see why it doesn’t."}
  - {name: Riding, description: "Stay on a mule, a camel or whatever else will carry you."}
  - {name: Sailing, description: "Handle a boat, and read wind and water."}
  - {name: Sculpture, description: "Bring a shape out of stone, clay or bronze."}
  - {name: Smithing, description: "Forge and mend tools, blades and fittings."}
  - {name: Swimming, description: "Cross deep water, and bring somebody back with you."}
  - {name: Writing, description: "Put it in words that persuade, move or pass for another’s."}

  - name: Pearl Diving
    description: Work on the sea bed for as long as one breath lasts.
    minor_of: Swimming
    free: true
  - name: Calligraphy
    description: Letter a page finely enough for a court.
    minor_of: Writing

  - name: Ride Horse
    description: Gallop, jump and fight from a horse’s saddle.
  - name: Ride Pegasus
    description: Win over a winged horse, and stay on it in the air.
    limited_to: Ride Horse
    requires:
      1: {all: [{skill: Ride Horse, at_least: 1}, {trait: Charisma, at_least: 1}]}

  - name: Xenopsychology
    description: Follow the thinking of minds that were never human.
    requires:
      2: {insanity: minor}
      3: {insanity: major}
      4: {insanity: ruling}
  - name: Xenopsychology by Immersion
    description: Learn how alien minds think by letting them into yours.
    imposes:
      2: {insanity: minor, name: Thinks as they do}
      3: {insanity: major, name: Thinks as they do}
      4: {insanity: ruling, name: Thinks as they do}
  - name: Grave Speaking
    description: Put questions to the dead. The living start to find you cold.
    imposes:
      3: {trait: Charisma, change: -1}

  - name: Abyssal Lore
    description: Know what lies under the world, and what it wants.
    requires:
      2:
        any:
          - {insanity: minor, note: &unbidden "The answers come unasked, mostly at night."}
          - {trait: Willpower, at_least: 1, note: &studied "You look each thing up, and shut the book afterwards."}
      3: {any: [{insanity: major, note: *unbidden}, {trait: Willpower, at_least: 1, note: *studied}]}
      4: {any: [{insanity: ruling, note: *unbidden}, {trait: Willpower, at_least: 1, note: *studied}]}
  - name: Telekinesis
    description: Move things without touching them.
    requires:
      2:
        any:
          - {insanity: minor, note: &wild "Things move with your moods, meant or not."}
          - {trait: Willpower, at_least: 1, note: &held Things move only while you give them your whole mind.}
      3: {any: [{insanity: major, note: *wild}, {trait: Willpower, at_least: 1, note: *held}]}
      4: {any: [{insanity: ruling, note: *wild}, {trait: Willpower, at_least: 1, note: *held}]}

languages:
  - {name: Common Speech, description: What everybody round here speaks.}
  - {name: The Old Tongue, description: "Found on tombs, in law books and in a few far valleys."}
  - {name: Court Etiquette, kind: etiquette, description: "Whom to bow to, and how to say no."}
  - {name: Thieves’ Cant, kind: code, description: Small talk that means something else.}

moves:
  - name: Size Someone Up
    for_everyone: true
    when: you draw somebody out in talk
    roll: {trait: Charisma}
    options: [Learn what they want, Learn what they fear, Learn whether they are lying, Learn whom they answer to]
    strong: {then: They say more than they meant to., pick: 2}
    weak: {then: They let one thing slip., pick: 1, picked_by: gm}
    failure: {then: They learn more than you do.}

  - name: Stand Your Ground
    for_everyone: true
    when: you put yourself in the way
    roll: {trait: Mighty}
    strong:
      then: Spend a token to stop a blow, or somebody getting past.
      tokens: {count: 3, for: scene}
    weak:
      then: Spend a token to stop a blow, or somebody getting past.
      tokens: {count: d6/2, for: now}
    failure:
      then: You are knocked aside.
      effect: {name: Winded, modifier: -1, until: you catch your breath}

  - name: Steel Yourself
    for_everyone: true
    when: you face something that should not be
    roll: {trait: Willpower}
    bad_options:
      - You cry out
      - You drop what you are holding
      - {text: Your hands shake, effect: {name: Shaking hands, cap: 13, for: scene}}
    strong:
      then: You look straight at it.
      effect: {name: Steeled, modifier: 1, for: 1 roll}
    weak: {then: "You hold, but it shows.", pick_bad: 1}
    failure:
      then: Your nerve goes.
      branches:
        - {if: there is a way out, then: You take it.}
        - if: you are cornered
          then: You freeze.
          effect: {name: Frozen, downshift: 1, for: 1 roll}

  - name: Make Ready
    for_everyone: true
    when: you spend some hours preparing
    roll: any skill
    options:
      - {text: Have just the thing in your bag, price: 1}
      - {text: Have thought of this, price: 1, effect: {name: Prepared, modifier: 1, for: 1 roll}}
      - {text: Have rehearsed it, price: 3, effect: {name: Rehearsed, floor: 10, for: 1 roll}}
    strong:
      then: You have a plan, and another behind it.
      points: {count: 3, for: session}
    weak:
      then: You have the start of a plan.
      points: {count: 1, for: session}
    failure: {then: You prepare for the wrong thing.}

  - name: Scrounge
    for_everyone: true
    when: you go through a place that others have picked over
    roll: d6/2
    then: Spend a token to pull out some small, useful thing.
    tokens: {count: d6/2, for: session}

  - name: Trust to Luck
    for_everyone: true
    when: nothing that you can do will decide it
    roll: coin
    heads: {then: It falls your way.}
    tails: {then: It does not.}

  - name: Take to the Saddle
    granted_by: [{skill: Riding, rank: 1}]
    when: you mount up
    then: You are as fast as your mount, and only as good as your seat.
    effect: {name: Mounted, bonus_limited_to: Riding, until: you dismount}

  - name: Fly a Winged Mount
    requires: {skill: Riding, at_least: 3}
    if: your mount can fly
    then: You handle it in the air as you would on the ground.

  - name: Tame a Monster
    granted_by: [{skill: Riding, rank: 4}]
    when: you leap onto a monster in the thick of a fight
    roll: {skill: Riding}
    strong: {then: It obeys you, until: you sleep}
    weak: {then: It obeys you, for: scene}
    failure: {then: "It throws you, and turns round."}

  - name: Field Surgery
    granted_by: [{skill: Medicine, rank: 2}]
    when: you operate with what is to hand
    roll: {skill: Medicine}
    options: [They can walk today, It leaves no lasting harm, It is over quickly]
    bad_options: [It uses up your supplies, They scream, A fever follows]
    strong: {then: They live., pick: 2}
    weak: {then: They live., pick: 1, pick_bad: 1}
    failure: {then: They are worse for it., pick_bad: 1, picked_by: gm}

  - name: Plain Sailing
    granted_by: [{skill: Sailing, rank: 3}]
    when: you sail waters that you know, in no hurry
    roll: {take: 14}
    then: You come in when you said that you would.

  - name: A Friend in Every Port
    requires: {trait: Charisma, at_least: 1}
    each_session: true
    then: Spend a token to know somebody here who owes you a small favour.
    tokens: {count: 1, for: session}
