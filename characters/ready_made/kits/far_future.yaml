# Ready-made characters for the library “Far future”. See stock.yaml for the format.
- id: star-pilot
  name: Yara Solano
  description: A pilot who holds three licences, one of them in her own name.
  traits: {Frame: -1, Reflex: 2}
  ranks: [Piloting, Piloting, Sensors, Deep Navigation, Shooting, Piloting, Bluffing, Sensors, Shooting, Piloting]
  edges: [Pilot, Fast hands]
  life:
    - [Floated before she crawled., Born Weightless, talent]
    - [Learned the sky from a porthole., Star Charts, skill]
    - [Borrowed a tug., Piloting, skill]
    - [Ran medicine through a blockade., Iron Nerve, talent]
    - [It has outlasted four ships., Patched Suit, tool]
  grid: [physical, mental, spiritual, ability, presence, power]
  words: {class: Pilot, physical: Quick, mental: Cocky, spiritual: Lucky}
  status: 2
  role: Lamplighter
- id: ship-engineer
  name: Osk Brannigan
  description: An engineer who said that this would happen.
  traits: {Poise: -1, Logic: 1, Frame: 1}
  ranks: [Engineering, Engineering, Spacewalking, Cybernetics, Computers, Engineering, Cybernetics, Spacewalking,
          Sensors, Engineering]
  edges: [Engineer, Hears it before it breaks]
  life:
    - [Slept next to the pumps., Ear for Engines, talent]
    - [Was small enough for the ducts., Climbing, skill]
    - [Was apprenticed to a breaker’s yard., Salvage, skill]
    - [Kept a liner going on spares., Mechanics, skill]
    - [Took it in place of wages., Cutting Torch, tool]
  grid: [mental, physical, spiritual, ability, power, presence]
  words: {class: Engineer, physical: Wiry, mental: Practical, spiritual: Gloomy}
  status: 1
  role: Blacksmith
- id: marine
  name: Teodora Mwangi
  description: A marine whose war ended while she was asleep on the way to it.
  traits: {Logic: -1, Frame: 2}
  ranks: [Shooting, Close Combat, Alertness, Shooting, Close Combat, Survival, Spacewalking, Shooting, Alertness,
          Close Combat]
  edges: [Marine, Built for twice this gravity]
  life:
    - [Learned to walk at double weight., Heavy-World Bones, talent]
    - [Herded stock through the long night., Survival, skill]
    - [Wrestled for her district., Wrestling, skill]
    - [Enlisted to see a sun., Shooting, skill]
    - [A museum has made an offer., Carbine, tool]
  grid: [physical, spiritual, mental, power, ability, presence]
  words: {class: Marine, physical: Massive, mental: Alert, spiritual: Loyal}
  status: 1
  role: Farmer
- id: envoy
  name: Idris Calder
  description: An envoy from a government that may still exist.
  traits: {Frame: -1, Poise: 2}
  ranks: [Diplomacy, Diplomacy, Trading, Bluffing, First Contact, Diplomacy, Alertness, Trading, First Contact,
          Diplomacy]
  edges: [Diplomat, Can sell anything]
  life:
    - [Had a nurse with six arms., Alien Customs, skill]
    - [Changed schools with every posting., Charm, talent]
    - [Cornered the market in fresh fruit., Bargaining, skill]
    - [Ended a war over lunch., Diplomacy, skill]
    - [Nobody has written to ask for it back., Seal of Office, tool]
  grid: [mental, spiritual, physical, presence, ability, power]
  words: {class: Envoy, physical: Polished, mental: Shrewd, spiritual: Patient}
  status: 3
  role: Mayor
- id: stowaway
  name: Wren Hallam
  description: A stowaway who was aboard for a year before joining the crew.
  traits: {Frame: -1, Reflex: 1, Logic: 1}
  ranks: [Infiltration, Computers, Computers, Underworld, Infiltration, Alertness, Bluffing, Infiltration, Computers,
          Underworld]
  edges: [Gets in anywhere, Not in any database]
  life:
    - [Was never registered., Forgettable Face, talent]
    - [Lived between two decks., Sneaking, skill]
    - [Taught the canteen to feed her., Hacking, skill]
    - [Saw nine worlds through a grille., Patience, talent]
    - [It followed her home., Survey Drone, tool]
  grid: [mental, physical, spiritual, ability, power, presence]
  words: {class: Stowaway, physical: Slight, mental: Sharp, spiritual: Wary}
  status: 1
  role: Pedlar
- id: xenologist
  name: Anouk Parrish
  description: A field biologist who has been bitten by eleven things new to science.
  traits: {Reflex: -1, Logic: 2}
  ranks: [Xenobiology, Medicine, Sensors, Xenobiology, Medicine, Survival, First Contact, Xenobiology, Medicine,
          Sensors]
  edges: [Knows alien life, Ship’s medic]
  life:
    - [Was ordered with extras., Tailored Eyes, talent]
    - [Minded the bean tanks., Hydroponics, skill]
    - [Kept something under the bed., Xenobiology, skill]
    - [Outlived the expedition’s doctor., First Aid, skill]
    - [Mostly antidotes., Field Kit, tool]
  grid: [mental, spiritual, physical, ability, power, presence]
  words: {class: Scientist, physical: Scarred, mental: Curious, spiritual: Delighted}
  status: 2
  role: Doctor
