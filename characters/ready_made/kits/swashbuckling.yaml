# Ready-made characters for the library “Swashbuckling”. See stock.yaml for the format.
- id: duellist
  name: Celeste Varenne
  description: A duellist who keeps her mornings free.
  traits: {Grit: -1, Daring: 1, Guile: 1}
  ranks: [Fencing, Fencing, Acrobatics, Duelling, Fencing, Duelling, Repartee, Acrobatics, Fencing, Duelling]
  edges: [Duellist, Never flinches]
  life:
    - [The smallest of seven., Quickness, talent]
    - [Swept the floor of a fencing school., Fencing, skill]
    - [Answered back to a marquis., Quick Tongue, talent]
    - [Left town over the roofs., Climbing, skill]
    - [Its last owner had no more use for it., Rapier, tool]
  grid: [physical, spiritual, mental, ability, presence, power]
  words: {class: Duellist, physical: Quick, mental: Cool, spiritual: Proud}
  status: 2
  role: Judge
- id: privateer
  name: Ines Calloway
  description: A privateer captain, at present between ships.
  traits: {Guile: -1, Daring: 2}
  ranks: [Sailing, Sailing, Command, Boarding, Lookout, Fencing, Command, Sailing, Boarding, Sailing]
  edges: [Sea captain, Voice like a gale]
  life:
    - [Cut her teeth on a tarred rope., Swimming, skill]
    - [Was sent aloft to keep her quiet., Head for Heights, talent]
    - [Stood her first watch in a storm., Seamanship, skill]
    - [Was the last officer standing., Command, skill]
    - [All that she saved from the ship., Spyglass, tool]
  grid: [spiritual, mental, physical, presence, power, ability]
  words: {class: Captain, physical: Weathered, mental: Decisive, spiritual: Bold}
  status: 3
  role: Mayor
- id: cutpurse
  name: Nico Tarrow
  description: A cutpurse who has attended the best parties, briefly.
  traits: {Grit: -1, Guile: 2}
  ranks: [Thieving, Skulking, Lookout, Thieving, Skulking, Acrobatics, Disguise, Thieving, Skulking, Lookout]
  edges: [Cutpurse, Never seen leaving]
  life:
    - [Was left at a convent and got out., Nimble, talent]
    - [Worked the crowd at hangings., Picking Pockets, skill]
    - [Kept watch for a gang., Sharp Eyes, talent]
    - [Spent a winter in a duke’s attic., Sneaking, skill]
    - [The duke has not missed it., Black Cloak, tool]
  grid: [physical, mental, spiritual, ability, presence, power]
  words: {class: Cutpurse, physical: Light, mental: Sly, spiritual: Lucky}
  status: 1
  role: Lamplighter
- id: courtier
  name: Lucan Desmarais
  description: A courtier who has been banished twice, and invited back both times.
  traits: {Grit: -1, Daring: -1, Flair: 2, Guile: 1}
  ranks: [Courtesy, Courtesy, Repartee, Intrigue, Letters, Forgery, Intrigue, Disguise, Repartee, Courtesy]
  edges: [Perfect manners, Knows every scandal]
  life:
    - [Was handed round at parties., Charm, talent]
    - [Served as page to a deaf countess., Good Memory, talent]
    - [Learned the steps and who led., Dancing, skill]
    - [Carried letters and read them., Intrigue, skill]
    - [It is very nearly his own crest., Signet Ring, tool]
  grid: [mental, spiritual, physical, presence, ability, power]
  words: {class: Courtier, physical: Graceful, mental: Subtle, spiritual: Worldly}
  status: 3
  role: Gossip
- id: gunner
  name: Bartel Okonne
  description: A gunner with eight fingers and no regrets.
  traits: {Flair: -1, Grit: 2}
  ranks: [Black Powder, Black Powder, Brawling, Carousing, Black Powder, Lookout, Brawling, Sailing, Black Powder,
          Carousing]
  edges: [Master gunner, Hard to knock down]
  life:
    - [Broke the cradle., Strength, talent]
    - [Carried powder on a frigate., Stamina, talent]
    - [Was given a gun of his own to sponge., Gunnery, skill]
    - [Was put ashore in every sense., Brawling, skill]
    - [Has named them both., Brace of Pistols, tool]
  grid: [physical, spiritual, mental, power, ability, presence]
  words: {class: Gunner, physical: Burly, mental: Methodical, spiritual: Loyal}
  status: 1
  role: Blacksmith
- id: barber-surgeon
  name: Perpetua Lisk
  description: A barber-surgeon who attends duels, and bills both sides.
  traits: {Flair: -1, Guile: 1, Grit: 1}
  ranks: [Surgery, Surgery, Lookout, Letters, Surgery, Riding, Lookout, Carousing, Surgery, Letters]
  edges: [Surgeon, Misses nothing]
  life:
    - [Unpicked her dolls to see inside., Curiosity, talent]
    - [Held the basin for her uncle., Strong Stomach, talent]
    - [Took over when his hands shook., Surgery, skill]
    - [Followed an army for the practice., Riding, skill]
    - [Sharper than anything they fight with., Case of Lancets, tool]
  grid: [mental, physical, spiritual, ability, power, presence]
  words: {class: Surgeon, physical: Deft, mental: Observant, spiritual: Dry}
  status: 2
  role: Doctor
