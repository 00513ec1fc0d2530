thrice_library: 1
name: The Drowned Coast
common_tongue: Common Speech
traits:
- name: Mighty
  description: Lifting, hitting hard, and keeping going.
- name: Willpower
  description: Holding your nerve and your own mind.
- name: Charisma
  description: Getting people to listen and to like it.
skills:
- name: Abyssal Lore
  description: Know what lies under the world, and what it wants.
  requires:
    2:
      any:
      - insanity: minor
        note: The answers come unasked, mostly at night.
      - trait: Willpower
        at_least: 1
        note: You look each thing up, and shut the book afterwards.
    3:
      any:
      - insanity: major
        note: The answers come unasked, mostly at night.
      - trait: Willpower
        at_least: 1
        note: You look each thing up, and shut the book afterwards.
    4:
      any:
      - insanity: ruling
        note: The answers come unasked, mostly at night.
      - trait: Willpower
        at_least: 1
        note: You look each thing up, and shut the book afterwards.
- name: Animal Lore
  description: Know a beast by its tracks, and what it will do next.
- name: Architecture
  description: Plan a building, or work out how somebody else planned one.
- name: Breaking & Entering
  description: Get past locks, bars and windows without being asked in.
- name: Calligraphy
  description: Letter a page finely enough for a court.
  minor_of: Writing
- name: Carpentry
  description: Build and mend in wood, from a stool to a roof.
- name: Chemistry
  description: Tell what a substance is, and make the one you need.
- name: Cooking
  description: Turn what there is into a meal that people remember.
- name: Driving
  description: Keep a cart or a car on the road, at speed if need be.
- name: Forensics
  description: Read what happened from what was left behind.
- name: Grave Speaking
  description: Put questions to the dead. The living start to find you cold.
  imposes:
    3:
      trait: Charisma
      change: -1
- name: History
  description: Know who did what before, and where it was written down.
- name: Law
  description: Know what is allowed, and argue that this was.
- name: Mathematics
  description: Reckon, measure, and spot the pattern in the figures.
- name: Medicine
  description: Find out what ails somebody, and do something about it.
  grants:
    2:
    - Field Surgery
- name: Painting
  description: Catch a likeness, or tell a master’s hand from a copy.
- name: Pearl Diving
  description: Work on the sea bed for as long as one breath lasts.
  minor_of: Swimming
  free: true
- name: Programming
  description: Make a computer do what you meant, or see why it doesn’t.
- name: Ride Horse
  description: Gallop, jump and fight from a horse’s saddle.
- name: Ride Pegasus
  description: Win over a winged horse, and stay on it in the air.
  limited_to: Ride Horse
  requires:
    1:
      all:
      - skill: Ride Horse
        at_least: 1
      - trait: Charisma
        at_least: 1
- name: Riding
  description: Stay on a mule, a camel or whatever else will carry you.
  grants:
    1:
    - Take to the Saddle
    4:
    - Tame a Monster
- name: Sailing
  description: Handle a boat, and read wind and water.
  grants:
    3:
    - Plain Sailing
- name: Sculpture
  description: Bring a shape out of stone, clay or bronze.
- name: Smithing
  description: Forge and mend tools, blades and fittings.
- name: Swimming
  description: Cross deep water, and bring somebody back with you.
- name: Telekinesis
  description: Move things without touching them.
  requires:
    2:
      any:
      - insanity: minor
        note: Things move with your moods, meant or not.
      - trait: Willpower
        at_least: 1
        note: Things move only while you give them your whole mind.
    3:
      any:
      - insanity: major
        note: Things move with your moods, meant or not.
      - trait: Willpower
        at_least: 1
        note: Things move only while you give them your whole mind.
    4:
      any:
      - insanity: ruling
        note: Things move with your moods, meant or not.
      - trait: Willpower
        at_least: 1
        note: Things move only while you give them your whole mind.
- name: Writing
  description: Put it in words that persuade, move or pass for another’s.
- name: Xenopsychology
  description: Follow the thinking of minds that were never human.
  requires:
    2:
      insanity: minor
    3:
      insanity: major
    4:
      insanity: ruling
- name: Xenopsychology by Immersion
  description: Learn how alien minds think by letting them into yours.
  imposes:
    2:
      insanity: minor
      name: Thinks as they do
    3:
      insanity: major
      name: Thinks as they do
    4:
      insanity: ruling
      name: Thinks as they do
languages:
- name: Common Speech
  description: What everybody round here speaks.
- name: Court Etiquette
  description: Whom to bow to, and how to say no.
  kind: etiquette
- name: The Old Tongue
  description: Found on tombs, in law books and in a few far valleys.
- name: Thieves’ Cant
  description: Small talk that means something else.
  kind: code
moves:
- name: A Friend in Every Port
  each_session: true
  requires:
    trait: Charisma
    at_least: 1
  then: Spend a token to know somebody here who owes you a small favour.
  tokens:
    count: 1
    for: session
- name: Field Surgery
  when: you operate with what is to hand
  roll:
    skill: Medicine
  options:
  - They can walk today
  - It leaves no lasting harm
  - It is over quickly
  bad_options:
  - It uses up your supplies
  - They scream
  - A fever follows
  strong:
    then: They live.
    pick: 2
  weak:
    then: They live.
    pick: 1
    pick_bad: 1
  failure:
    then: They are worse for it.
    pick_bad: 1
    picked_by: gm
- name: Fly a Winged Mount
  if: your mount can fly
  requires:
    skill: Riding
    at_least: 3
  then: You handle it in the air as you would on the ground.
- name: Make Ready
  when: you spend some hours preparing
  roll: any skill
  options:
  - text: Have just the thing in your bag
    price: 1
  - text: Have thought of this
    price: 1
    effect:
      name: Prepared
      modifier: 1
      for: 1 roll
  - text: Have rehearsed it
    price: 3
    effect:
      name: Rehearsed
      floor: 10
      for: 1 roll
  for_everyone: true
  strong:
    then: You have a plan, and another behind it.
    points:
      count: 3
      for: session
  weak:
    then: You have the start of a plan.
    points:
      count: 1
      for: session
  failure:
    then: You prepare for the wrong thing.
- name: Plain Sailing
  when: you sail waters that you know, in no hurry
  roll:
    take: 14
  then: You come in when you said that you would.
- name: Scrounge
  when: you go through a place that others have picked over
  roll: d6/2
  for_everyone: true
  then: Spend a token to pull out some small, useful thing.
  tokens:
    count: d6/2
    for: session
- name: Size Someone Up
  when: you draw somebody out in talk
  roll:
    trait: Charisma
  options:
  - Learn what they want
  - Learn what they fear
  - Learn whether they are lying
  - Learn whom they answer to
  for_everyone: true
  strong:
    then: They say more than they meant to.
    pick: 2
  weak:
    then: They let one thing slip.
    pick: 1
    picked_by: gm
  failure:
    then: They learn more than you do.
- name: Stand Your Ground
  when: you put yourself in the way
  roll:
    trait: Mighty
  for_everyone: true
  strong:
    then: Spend a token to stop a blow, or somebody getting past.
    tokens:
      count: 3
      for: scene
  weak:
    then: Spend a token to stop a blow, or somebody getting past.
    tokens:
      count: d6/2
      for: now
  failure:
    then: You are knocked aside.
    effect:
      name: Winded
      modifier: -1
      until: you catch your breath
- name: Steel Yourself
  when: you face something that should not be
  roll:
    trait: Willpower
  bad_options:
  - text: You cry out
    price: 1
  - text: You drop what you are holding
    price: 1
  - text: Your hands shake
    price: 1
    effect:
      name: Shaking hands
      cap: 13
      for: scene
  for_everyone: true
  strong:
    then: You look straight at it.
    effect:
      name: Steeled
      modifier: 1
      for: 1 roll
  weak:
    then: You hold, but it shows.
    pick_bad: 1
  failure:
    then: Your nerve goes.
    branches:
    - if: there is a way out
      then: You take it.
    - if: you are cornered
      then: You freeze.
      effect:
        name: Frozen
        downshift: 1
        for: 1 roll
- name: Take to the Saddle
  when: you mount up
  then: You are as fast as your mount, and only as good as your seat.
  effect:
    name: Mounted
    bonus_limited_to: Riding
    until: you dismount
- name: Tame a Monster
  when: you leap onto a monster in the thick of a fight
  roll:
    skill: Riding
  strong:
    then: It obeys you
    until: you sleep
  weak:
    then: It obeys you
    for: scene
  failure:
    then: It throws you, and turns round.
- name: Trust to Luck
  when: nothing that you can do will decide it
  roll: coin
  for_everyone: true
  heads:
    then: It falls your way.
  tails:
    then: It does not.
subjects:
- name: The bells
  skills:
  - Abyssal Lore
  obscurity: 2
  fragments: They ring at slack water.
- name: The Customs House
  topic: Local History
  skills:
  - History
  tenuous:
  - Architecture
  obscurity: 1
  fragments: The sea wall side is far older than the rest.
  lead: The chapel keeps the parish’s building accounts.
  full: It stands on a lazaretto, whose water gate was bricked up and never filled.
  secrets:
  - Somebody has been paying for fresh mortar, every spring.
  depths:
    0: It was rebuilt after the great flood.
    2: Its cellar is on no plan.
    4: The cellar has a stair.
archives:
- name: The Chapel Muniments
  topics:
    Local History: 4
edges:
- name: Bargaining
  description: Get the better price, and leave them pleased with it.
  kind: skill
- name: Body Building
  description: Years of lifting heavy things on purpose.
  kind: skill
- name: Brawling
  description: Fists, elbows and furniture.
  kind: skill
- name: Call Fire
  description: 'A spell: a spark, a flame, or a blaze.'
  kind: skill
  supernatural: true
- name: Carbine
  description: Short, worn, and sighted for you alone.
  kind: tool
- name: Charm
  description: People want to be on your side.
  kind: talent
- name: Climbing
  description: Cliffs, walls and rigging.
  kind: skill
- name: Doctor’s Bag
  description: There is always one more thing in it.
  kind: tool
- name: Driving
  description: Anything with wheels, at any speed.
  kind: skill
- name: Faithful Dog
  description: Knows what you want before you whistle.
  kind: tool
- name: Farming
  description: Soil, beasts and weather.
  kind: skill
- name: First Aid
  description: Keep somebody alive until help comes.
  kind: skill
- name: Good Memory
  description: Faces, pages and promises all stay.
  kind: talent
- name: Heirloom Sword
  description: Older than anyone who remembers why.
  kind: tool
- name: Iron Nerve
  description: You are calmest when it is worst.
  kind: talent
- name: Lockpicking
  description: Open it, and leave no mark.
  kind: skill
- name: Lying
  description: A straight face and a story that holds.
  kind: skill
- name: Mechanics
  description: Find out why it stopped, and make it go.
  kind: skill
- name: Music
  description: Play, sing, and hold a room.
  kind: skill
- name: Nimble
  description: Balance, speed and light feet.
  kind: talent
- name: Old Van
  description: It has never quite let you down.
  kind: tool
- name: Research
  description: Know where it would be written down.
  kind: skill
- name: Second Sight
  description: 'A power: you see what was here, and what is coming.'
  kind: talent
  supernatural: true
- name: Sharp Eyes
  description: You see it first.
  kind: talent
- name: Shooting
  description: Hit what you aim at.
  kind: skill
- name: Sneaking
  description: Get there unheard and unseen.
  kind: skill
- name: Stamina
  description: You are still going when the rest sit down.
  kind: talent
- name: Strength
  description: Lift it, bend it, hold it shut.
  kind: talent
- name: Swimming
  description: Deep water, in your clothes.
  kind: skill
- name: Tinkering
  description: Your hands understand machines.
  kind: talent
- name: Toolbox
  description: Everything in it has been mended with the rest.
  kind: tool
- name: Tracking
  description: Read who passed, and when.
  kind: skill
- name: Whispering Blade
  description: An enchanted thing, with opinions.
  kind: tool
  supernatural: true
- name: Wolf’s Blood
  description: 'A power: the bite never really healed.'
  kind: talent
  supernatural: true
roles:
- name: Blacksmith
  description: Sleeps with a hammer to hand.
  kind: village
  effect: hardy
- name: Cultist
  description: Smiles, and means the village no good.
  kind: night
  effect: veiled
  team: Cultists
- name: Doctor
  description: Sits up by a bedside, with the door barred.
  kind: village
  effect: protect
- name: Farmer
  description: Has been kicked by bigger things.
  kind: village
  effect: hardy
- name: Gossip
  description: Has a window on every lane.
  kind: village
  effect: watch
- name: Gravedigger
  description: Likes to be ready.
  kind: village
  ability: Measures somebody by eye. The GM says how near they are to death.
- name: Hunter
  description: Reads the tracks around a house.
  kind: night
  effect: watch
- name: Innkeeper
  description: Pours just one more, on the house.
  kind: village
  effect: block
- name: Judge
  description: Retired here for the quiet.
  kind: village
  effect: respected
- name: Lamplighter
  description: Knows who is out after dark.
  kind: village
  effect: watch
- name: Mayor
  description: Wears the chain, and is listened to.
  kind: village
  effect: respected
- name: Midwife
  description: Is welcome in any house, at any hour.
  kind: village
  effect: protect
- name: Pedlar
  description: Carries more than ribbons.
  kind: village
  ability: Leaves an unsigned note at somebody’s door. The GM passes it on at dawn.
- name: Priest
  description: Comes to pray with you, and stays until morning.
  kind: village
  effect: block
- name: Seer
  description: Dreams true.
  kind: night
  effect: inspect
- name: Villager
  description: Has nothing to hide, and only their wits to find those who do.
  kind: night
- name: Werewolf
  description: A neighbour by day.
  kind: night
  effect: fierce
  team: Werewolves
