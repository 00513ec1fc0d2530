# Every new 3d6 campaign gets its own copy of this.
thrice_library: 1
name: The starter library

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
