# The After Dark roles that every campaign starts with.
roles:
  - {name: Priest, kind: village, effect: block, description: "Comes to pray with you, and stays until morning."}
  - {name: Doctor, kind: village, effect: protect, description: "Sits up by a bedside, with the door barred."}
  - {name: Farmer, kind: village, effect: hardy, description: "Has been kicked by bigger things."}
  - {name: Mayor, kind: village, effect: respected, description: "Wears the chain, and is listened to."}
  - {name: Innkeeper, kind: village, effect: block, description: "Pours just one more, on the house."}
  - {name: Midwife, kind: village, effect: protect, description: "Is welcome in any house, at any hour."}
  - {name: Blacksmith, kind: village, effect: hardy, description: "Sleeps with a hammer to hand."}
  - {name: Judge, kind: village, effect: respected, description: "Retired here for the quiet."}
  - {name: Lamplighter, kind: village, effect: watch, description: "Knows who is out after dark."}
  - {name: Gossip, kind: village, effect: watch, description: "Has a window on every lane."}
  - name: Gravedigger
    kind: village
    ability: "Measures somebody by eye. The GM says how near they are to death."
    description: "Likes to be ready."
  - name: Pedlar
    kind: village
    ability: "Leaves an unsigned note at somebody’s door. The GM passes it on at dawn."
    description: "Carries more than ribbons."
  - {name: Villager, kind: night, description: "Has nothing to hide, and only their wits to find those who do."}
  - {name: Werewolf, kind: night, effect: fierce, team: Werewolves, description: "A neighbour by day."}
  - {name: Cultist, kind: night, effect: veiled, team: Cultists, description: "Smiles, and means the village no good."}
  - {name: Seer, kind: night, effect: inspect, description: "Dreams true."}
  - {name: Hunter, kind: night, effect: watch, description: "Reads the tracks around a house."}
