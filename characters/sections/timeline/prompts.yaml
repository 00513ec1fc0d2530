# Prompts for the periods of a life, in any setting. Each entry serves the periods that end by the age `until`.
- until: 5
  question: What were you like as a small child?
  answers:
    - story: Into everything, and up every tree.
      edges: [[Climbing, skill], [Fearless, talent], [Nimble, talent]]
    - story: Quiet, and always watching.
      edges: [[Sharp Eyes, talent], [Good Memory, talent], [Hiding, skill]]
    - story: Everybody’s favourite, and knew it.
      edges: [[Charm, talent], [Mimicry, talent], [Wheedling, skill]]
    - story: Big, loud and never ill.
      edges: [[Strength, talent], [Stamina, talent], [Carrying Voice, talent]]
- until: 10
  question: Where did you spend your days?
  answers:
    - story: Out of doors until dark.
      edges: [[Swimming, skill], [Sense of Direction, talent], [Sling, tool]]
    - story: At lessons, and ahead of the class.
      edges: [[Mathematics, skill], [Languages, skill], [Quick Study, talent]]
    - story: Underfoot in the family workshop.
      edges: [[Tinkering, talent], [Mending, skill], [Pocket Knife, tool]]
    - story: On the streets, with a bad crowd.
      edges: [[Picking Pockets, skill], [Running, skill], [Quickness, talent]]
- until: 15
  question: Who taught you, and what?
  answers:
    - story: Apprenticed to a hard master.
      edges: [[Metalwork, skill], [Steady Hands, talent], [Toolbox, tool]]
    - story: Sent away to a strict school.
      edges: [[History, skill], [Etiquette, skill], [Lying, skill]]
    - story: Put to work among the animals.
      edges: [[Animal Handling, skill], [Riding, skill], [Faithful Beast, tool]]
    - story: Ran off with travelling players.
      edges: [[Acting, skill], [Acrobatics, skill], [Fiddle, tool]]
- until: 20
  question: How did you leave home?
  answers:
    - story: Enlisted, and learned to keep low.
      edges: [[Shooting, skill], [Discipline, talent], [Service Weapon, tool]]
    - story: Worked a passage to somewhere far off.
      edges: [[Navigation, skill], [Ropework, skill], [Strong Stomach, talent]]
    - story: Won a place among scholars.
      edges: [[Research, skill], [Arguing, skill], [Notebook, tool]]
    - story: Left by night, a step ahead of the law.
      edges: [[Sneaking, skill], [Lockpicking, skill], [Light Sleeper, talent]]
- until: 25
  question: How did you earn your living?
  answers:
    - story: Bought cheap here and sold dear there.
      edges: [[Bargaining, skill], [Appraisal, skill], [Pocket Scales, tool]]
    - story: Tended the sick and the unlucky.
      edges: [[Medicine, skill], [Calm, talent], [Doctor’s Bag, tool]]
    - story: Guarded somebody with enemies.
      edges: [[Brawling, skill], [Alertness, talent], [Body Armour, tool]]
    - story: Kept old machinery running.
      edges: [[Mechanics, skill], [Improvising, talent], [Crowbar, tool]]
- until: 30
  question: What changed everything?
  answers:
    - story: Fell in love, and made a home.
      edges: [[Cooking, skill], [Patience, talent], [Listening, skill]]
    - story: Lost it all in one night.
      edges: [[Gambling, skill], [Straight Face, talent], [Loaded Dice, tool]]
    - story: Was the only one to come back.
      edges: [[Survival, skill], [Iron Nerve, talent], [Sense of Danger, talent]]
    - story: Did time, perhaps for the wrong crime.
      edges: [[Forgery, skill], [Underworld Lore, skill], [Set of Picks, tool]]
- until: 40
  question: What did you become known for?
  answers:
    - story: Took charge when nobody else would.
      edges: [[Command, skill], [Tactics, skill], [Badge of Office, tool]]
    - story: Built something that is still standing.
      edges: [[Architecture, skill], [Eye for Detail, talent], [Measuring Rod, tool]]
    - story: Went past the edge of the charts.
      edges: [[Mapmaking, skill], [Tracking, skill], [Spyglass, tool]]
    - story: Found out what others had hidden.
      edges: [[Questioning, skill], [Nose for a Lie, talent], [Disguise, skill]]
- until: 55
  question: What did you do with what you had learned?
  answers:
    - story: Taught the young, who did not listen.
      edges: [[Teaching, skill], [Hard Stare, talent], [Worn Textbook, tool]]
    - story: Held office, and made useful enemies.
      edges: [[Politics, skill], [Law, skill], [Fine Coat, tool]]
    - story: Threw it all up for a patch of land.
      edges: [[Farming, skill], [Brewing, skill], [Weather Eye, talent]]
    - story: Went back for one last job.
      edges: [[Planning, skill], [Cunning, talent], [Old Blade, tool]]
- until: 999
  question: How do you spend your later years?
  answers:
    - story: Telling it all, a little better each time.
      edges: [[Storytelling, skill], [Writing, skill], [Comic Timing, talent]]
    - story: Settling other people’s quarrels.
      edges: [[Peacemaking, skill], [Judge of Character, talent], [Dignity, talent]]
    - story: Growing things, some of them poisonous.
      edges: [[Gardening, skill], [Herb Lore, skill], [Pruning Knife, tool]]
    - story: Still on the road, and slower to stop.
      edges: [[Stubbornness, talent], [Foraging, skill], [Walking Stick, tool]]
