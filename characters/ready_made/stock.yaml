# Each has a part for every game.
#   ranks: bought in this order, one rank each time a skill is named, while the XP lasts.
#   life: a period a line, as story, Edge and kind. Every second period promotes the oldest Minor Edge.
#   grid: columns, then rows, strongest first.
- id: sailor
  name: Odile Marsh
  description: A sailor who has been wrecked twice, and still sleeps best afloat.
  traits: {Mighty: 1}
  ranks: [Sailing, Sailing, Swimming, Carpentry, Sailing, Swimming, Cooking, Carpentry, Sailing, Animal Lore]
  edges: [Old sailor, Strong as a rope]
  life:
    - [Born on a barge., Swimming, skill]
    - [Hauled nets before she could read., Strength, talent]
    - [Signed on as a deckhand., Sailing, skill]
    - [Every port had its tavern., Brawling, skill]
    - [Kept it through both wrecks., Boat Hook, tool]
  grid: [physical, spiritual, mental, power, ability, presence]
  words: {class: Sailor, physical: Tough, mental: Stubborn, spiritual: Superstitious}
  status: 1
  role: Farmer
- id: doctor
  name: Emeric Voss
  description: A doctor with steady hands, who asks one question too many.
  traits: {Mighty: -1, Willpower: 2}
  ranks: [Medicine, Medicine, Forensics, Chemistry, Medicine, Forensics, Writing, Chemistry, Medicine, Law]
  edges: [Doctor, Notices everything]
  life:
    - [A sickly child who watched from windows., Sharp Eyes, talent]
    - [Rolled bandages for his mother., First Aid, skill]
    - [Apprenticed to an apothecary., Chemistry, skill]
    - [A year in a field hospital., Calm, talent]
    - [A gift from a grateful patient., Doctor’s Bag, tool]
  grid: [mental, spiritual, physical, ability, power, presence]
  words: {class: Doctor, physical: Steady, mental: Curious, spiritual: Doubting}
  status: 2
  role: Doctor
- id: thief
  name: Pia Sorrel
  description: A burglar, retired as of last week. It is not going well.
  traits: {Mighty: -1, Willpower: 1, Charisma: 1}
  ranks: [Breaking & Entering, Breaking & Entering, Driving, Painting, Breaking & Entering, Swimming, Driving, Law,
          Breaking & Entering, Painting]
  edges: [Burglar, Quick on her feet]
  life:
    - [Was always found on the roof., Climbing, skill]
    - [Ran errands for the wrong people., Quickness, talent]
    - [Learned what was behind doors., Lockpicking, skill]
    - [Talked her way out of a cell., Lying, skill]
    - [Made them herself., Set of Picks, tool]
  grid: [physical, mental, spiritual, ability, presence, power]
  words: {class: Burglar, physical: Nimble, mental: Wary, spiritual: Lucky}
  status: 2
  role: Lamplighter
- id: scholar
  name: Anselm Quaye
  description: A scholar who has read about this, and would like it noted.
  traits: {Mighty: -1, Willpower: 1, Charisma: 1}
  ranks: [History, History, Abyssal Lore, Architecture, History, Abyssal Lore, Mathematics, Writing, History, Law]
  edges: [Has read everything, Speaks six languages]
  life:
    - [Forgot nothing and forgave less., Memory, talent]
    - [Was locked in a library overnight., History, skill]
    - [Won a place at the college., Languages, skill]
    - [Lost it again over a footnote., Arguing, skill]
    - [Twenty years of other people’s secrets., Notebook, tool]
  grid: [mental, spiritual, physical, power, ability, presence]
  words: {class: Scholar, physical: Wiry, mental: Learned, spiritual: Haunted}
  status: 3
  role: Judge
- id: talker
  name: Marguerite Bell
  description: An advocate who knows everybody, and is owed a favour by most.
  traits: {Mighty: -1, Charisma: 2}
  ranks: [Law, Law, Writing, Ride Horse, Law, Writing, History, Ride Horse, Law, Cooking]
  edges: [Silver tongue, Knows everybody]
  life:
    - [Nobody could stay cross with her., Charm, talent]
    - [Minded the family’s stall., Bargaining, skill]
    - [Copied deeds for a notary., Law, skill]
    - [Rode the circuit in all weathers., Riding, skill]
    - [It opens more doors than a key., Fine Coat, tool]
  grid: [spiritual, mental, physical, presence, ability, power]
  words: {class: Advocate, physical: Elegant, mental: Shrewd, spiritual: Hopeful}
  status: 3
  role: Mayor
- id: smith
  name: Dov Harrow
  description: A smith of few words, who stands between his friends and the door.
  traits: {Charisma: -1, Mighty: 2}
  ranks: [Smithing, Smithing, Animal Lore, Riding, Smithing, Carpentry, Animal Lore, Cooking, Smithing, Riding]
  edges: [Huge, Can mend anything]
  life:
    - [Big for his age and for most others., Strength, talent]
    - [Held the horses at the forge., Animal Handling, skill]
    - [Took over the bellows., Smithing, skill]
    - [Marched with the baggage train., Brawling, skill]
    - [His father’s before him., Sledgehammer, tool]
  grid: [physical, spiritual, mental, power, presence, ability]
  words: {class: Smith, physical: Mighty, mental: Patient, spiritual: Loyal}
  status: 1
  role: Blacksmith
