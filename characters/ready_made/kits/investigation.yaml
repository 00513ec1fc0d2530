# Ready-made characters for the library “Modern investigation and horror”. See stock.yaml for the format.
- id: detective
  name: Ruth Adeyemi
  description: A detective who retired early, and took one file with her.
  traits: {Vigour: -1, Wits: 1, Nerve: 1}
  ranks: [Interviewing, Interviewing, Notice, Law, Profiling, Firearms, Profiling, Interviewing, Notice, Interviewing]
  edges: [Detective, Knows when you are lying]
  life:
    - [Always knew who had broken it., Nose for a Lie, talent]
    - [Collected number plates., Good Memory, talent]
    - [Was the smallest in a rough school., Self-Defence, skill]
    - [Knocked on nine hundred doors., Interviewing, skill]
    - [Never handed it back., Heavy Torch, tool]
  grid: [mental, spiritual, physical, ability, presence, power]
  words: {class: Detective, physical: Solid, mental: Dogged, spiritual: Sceptical}
  status: 3
  role: Judge
- id: reporter
  name: Danny Kessler
  description: A reporter for a paper that comes out when it can.
  traits: {Vigour: -1, Warmth: 2}
  ranks: [Bluffing, Research, Notice, Photography, Bluffing, Streetwise, Driving, Research, Bluffing, Notice]
  edges: [Reporter, Can talk his way in]
  life:
    - [Asked why until people left., Curiosity, talent]
    - [Read the papers that he delivered., Research, skill]
    - [Got into a concert as the drummer., Lying, skill]
    - [Covered the courts and the flower shows., Interviewing, skill]
    - [It ran out three years ago., Press Card, tool]
  grid: [mental, physical, spiritual, presence, ability, power]
  words: {class: Reporter, physical: Rumpled, mental: Nosy, spiritual: Hopeful}
  status: 2
  role: Gossip
- id: pathologist
  name: Miriam Szabo
  description: A pathologist who has had to cross out a time of death.
  traits: {Warmth: -1, Wits: 2}
  ranks: [Medicine, Forensics, Medicine, Notice, Forensics, Research, Medicine, Computers, Forensics, Notice]
  edges: [Pathologist, Nothing turns her stomach]
  life:
    - [Held funerals for beetles., Sharp Eyes, talent]
    - [Helped in the family butcher’s., Strong Stomach, talent]
    - [Won every science prize., Chemistry, skill]
    - [Preferred the quiet patients., Pathology, skill]
    - [There is a second voice on one tape., Tape Recorder, tool]
  grid: [mental, physical, spiritual, ability, power, presence]
  words: {class: Pathologist, physical: Precise, mental: Exacting, spiritual: Unmoved}
  status: 3
  role: Doctor
- id: locksmith
  name: Kit Fennimore
  description: A locksmith who works nights, sometimes by appointment.
  traits: {Warmth: -1, Wits: 1, Nerve: 1}
  ranks: [Breaking & Entering, Stealth, Breaking & Entering, Computers, Stealth, Athletics, Notice, Breaking & Entering,
          Stealth, Computers]
  edges: [Locksmith, Makes no sound]
  life:
    - [Was left out of the class photograph., Forgettable Face, talent]
    - [Took the alarm clock apart., Tinkering, talent]
    - [Was locked out once too often., Lockpicking, skill]
    - [Did odd jobs for a divorce lawyer., Shadowing, skill]
    - [The name on the side comes off., Old Van, tool]
  grid: [physical, mental, spiritual, ability, power, presence]
  words: {class: Locksmith, physical: Quiet, mental: Careful, spiritual: Uneasy}
  status: 1
  role: Lamplighter
- id: doorman
  name: Marcus Tierney
  description: A nightclub doorman who once let the wrong thing in.
  traits: {Wits: -1, Vigour: 2}
  ranks: [Brawling, Brawling, Streetwise, Athletics, Notice, Brawling, Driving, Streetwise, Athletics, Brawling]
  edges: [Doorman, Knows every face in town]
  life:
    - [Was taken for six at three., Strength, talent]
    - [Listened for his father’s key., Light Sleeper, talent]
    - [Was sent to the gym to calm down., Boxing, skill]
    - [Drove a minicab after midnight., Driving, skill]
    - [It has stopped two knives., Leather Coat, tool]
  grid: [physical, spiritual, mental, power, presence, ability]
  words: {class: Doorman, physical: Broad, mental: Watchful, spiritual: Gentle}
  status: 1
  role: Innkeeper
- id: chaplain
  name: Agnes Thorley
  description: A hospital chaplain, who gets the calls that the bishop does not return.
  traits: {Vigour: -1, Nerve: 1, Warmth: 1}
  ranks: [Folklore, Warding, Interviewing, Counselling, Folklore, Warding, Research, Counselling, Folklore,
          Interviewing]
  edges: [Knows the old rites, Good listener]
  life:
    - [Played in the churchyard., Iron Nerve, talent]
    - [Had all her grandmother’s stories., Folklore, skill]
    - [Catalogued the parish chest., Local History, skill]
    - [Sat up with the dying., Listening, skill]
    - [Some pages are pinned shut., Prayer Book, tool]
  grid: [spiritual, mental, physical, power, presence, ability]
  words: {class: Chaplain, physical: Spry, mental: Well-read, spiritual: Steadfast}
  status: 2
  role: Priest
