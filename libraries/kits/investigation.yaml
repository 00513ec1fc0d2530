# Cases that should have stayed closed. Its moves use the counters Wounds (at most 4) and Stress (at most 5).
thrice_library: 1
name: Modern investigation and horror
common_tongue: Everyday Speech

traits:
  - {name: Vigour, description: "Running, shoving, and staying up all night."}
  - {name: Wits, description: Seeing that two things are the same thing.}
  - {name: Nerve, description: Going down the cellar steps anyway.}
  - {name: Warmth, description: Being somebody that people tell things to.}

skills:
  - {name: Notice, description: "See what is there, and what ought to be."}
  - {name: Interviewing, description: "Ask, wait, and hear where the story changes."}
  - {name: Bluffing, description: Get in with a clipboard and a confident manner.}
  - {name: Research, description: "Find it in the archive, the register or the local paper."}
  - {name: Forensics, description: Read what happened from what was left behind.}
  - {name: Medicine, description: "Treat the living, and say what the others died of."}
  - {name: Computers, description: "Get into a machine, and get back what was deleted."}
  - {name: Law, description: "Know your rights, their powers, and which form to ask for."}
  - {name: Streetwise, description: "Know who sells it, who saw it, and what they will want."}
  - {name: Stealth, description: "Follow, hide, and keep off the stair that creaks."}
  - {name: Breaking & Entering, description: "Get past locks, alarms and windows without being asked in."}
  - {name: Brawling, description: "Hit, hold and break free, with whatever is to hand."}
  - {name: Firearms, description: "Shoot straight in bad light, and know a gun by its sound."}
  - {name: Athletics, description: "Run, climb, swim, and get over the fence first."}
  - {name: Driving, description: "Keep a car on the road, and another in sight."}
  - {name: Folklore, description: "Know the old story, and why nobody builds in that field."}

  - name: Photography
    description: Get a clear picture of something that would not keep still.
    minor_of: Notice
  - name: Counselling
    description: Help somebody to say what they saw, and to live with it.
    requires:
      1: {any: [{skill: Interviewing, at_least: 1}, {skill: Medicine, at_least: 1}]}
  - name: Warding
    description: "Shut a thing out, or in, with salt, iron and the right words."
    limited_to: Folklore
    requires:
      1: {all: [{skill: Folklore, at_least: 1}, {trait: Nerve, at_least: 1}]}
  - name: Profiling
    description: Work out from what was done who did it, and what they will do next.
    requires:
      2:
        any:
          - {insanity: minor, note: &inside "You think their thoughts, and cannot always stop."}
          - {trait: Wits, at_least: 1, note: &outside "You work from index cards, and go home at six."}
      3: {any: [{insanity: major, note: *inside}, {trait: Wits, at_least: 1, note: *outside}]}
      4: {any: [{insanity: ruling, note: *inside}, {trait: Wits, at_least: 1, note: *outside}]}
  - name: Mediumship
    description: Listen to the dead. They do not keep office hours.
    imposes:
      2: {insanity: minor, name: Lays an extra place}
      3: {insanity: major, name: Lays an extra place}
      4: {insanity: ruling, name: Lays an extra place}

languages:
  - {name: Everyday Speech, description: What the news is read in.}
  - {name: Church Latin, description: "Found on tombs, in parish books and under the wallpaper."}
  - {name: Police Manners, kind: etiquette, description: How to stand at a cordon as though you were sent for.}
  - {name: Shorthand, kind: code, description: What the dead reporter’s notebook is written in.}

moves:
  - name: Search the Scene
    for_everyone: true
    when: you go slowly over a place where something happened
    roll: {trait: Wits}
    options: [Learn what happened first, Learn what was taken, Learn who tidied up, Learn where to look next]
    strong: {then: "You find the plain clue, and more.", pick: 2}
    weak: {then: "You find the plain clue, and it takes hours.", pick: 1}
    failure: {then: You find the plain clue by putting your hand in it., changes: [{counter: Stress, by: 1}]}

  - name: Get Them Talking
    for_everyone: true
    when: you sit down with a witness
    roll: {trait: Warmth}
    options: [Learn what they saw, Learn what they left out, Learn whom they are afraid of]
    strong: {then: They put the kettle on., pick: 2}
    weak: {then: You get five minutes on the doorstep., pick: 1, picked_by: gm}
    failure: {then: They make a call as soon as you have gone., changes: [{condition: Watched}]}

  - name: Keep Your Head
    for_everyone: true
    when: you see something that has no good explanation
    roll: {trait: Nerve}
    bad_options: [You make a noise, You drop the torch, You lose sight of the others]
    strong: {then: You note the time., effect: {name: Clear-headed, modifier: 1, for: 1 roll}}
    weak: {then: You will see it again when you shut your eyes., changes: [{counter: Stress, by: 1}]}
    failure:
      then: Your body decides for you.
      pick_bad: 1
      changes: [{counter: Stress, by: 2}, {condition: Shaken, effect: {cap: 13, for: scene}}]

  - name: Fight It Off
    for_everyone: true
    when: it comes to violence
    roll: any skill
    strong: {then: "You hurt it, and get clear.", changes: [{counter: Wounds, by: 1, who: target}]}
    weak:
      then: It is short and clumsy, and you both get hurt.
      changes: [{counter: Wounds, by: 1, who: target}, {counter: Wounds, by: 1}]
    failure: {then: It is stronger than it looked., changes: [{counter: Wounds, by: 1}, {counter: Stress, by: 1}]}

  - name: Run for It
    for_everyone: true
    when: you turn your back and run
    roll: {trait: Vigour}
    bad_options: [You leave something with your name on it, You do not know where you are, It sees where you went]
    strong: {then: "You reach lights, and other people."}
    weak: {then: You get away., pick_bad: 1}
    failure:
      then: You fall badly.
      changes:
        - {counter: Wounds, by: 1}
        - {condition: Limping, effect: {modifier: -1, only: {move: Run for It}, until: it is strapped up}}

  - name: Take a Night Off
    for_everyone: true
    when: you leave the case alone until morning
    then: You eat and sleep. The GM says what got worse meanwhile.
    changes: [{counter: Stress, by: -2}]

  - name: Patch Them Up
    granted_by: [{skill: Medicine, rank: 1}]
    when: you treat somebody who cannot explain this at a hospital
    roll: {skill: Medicine}
    strong: {then: It is neat work for a bathroom., changes: [{counter: Wounds, by: -2, who: target}]}
    weak:
      then: "It holds, but they were awake for it."
      changes: [{counter: Wounds, by: -1, who: target}, {counter: Stress, by: 1, who: target}]
    failure: {then: It will have to be the hospital., changes: [{counter: Stress, by: 1}]}

  - name: Talk It Through
    granted_by: [{skill: Counselling, rank: 1}]
    when: you give a frightened person a quiet hour
    roll: {skill: Counselling}
    strong: {then: Their hands go still., changes: [{counter: Stress, by: -2, who: target}]}
    weak:
      then: "They feel better, and now you know it too."
      changes: [{counter: Stress, by: -1, who: target}, {counter: Stress, by: 1}]
    failure: {then: They convince you., changes: [{counter: Stress, by: 1}]}

  - name: One More Question
    granted_by: [{skill: Interviewing, rank: 2}]
    when: you put a lie and the evidence side by side
    roll: {skill: Interviewing}
    strong:
      then: They tell you the true version.
      changes: [{condition: Rattled, who: target, effect: {modifier: -1, for: scene}}]
    weak: {then: "They admit to something smaller, and ask for a solicitor."}
    failure: {then: Now they know how little you have.}

  - name: Salt the Threshold
    granted_by: [{skill: Warding, rank: 1}]
    when: you close every way into a room
    roll: {skill: Warding}
    strong: {then: Nothing comes in unless it is asked., until: dawn}
    weak: {then: It holds while you stand there and listen., for: scene, changes: [{counter: Stress, by: 1}]}
    failure: {then: It was already inside., changes: [{counter: Stress, by: 2}]}

  - name: Read All Night
    requires: {skill: Research, at_least: 1}
    when: you stay up with the files
    roll: {skill: Research}
    options:
      - {text: Know when it happened before, price: 1}
      - {text: Know who lived through it, price: 1}
      - {text: Know what stopped it, price: 3, effect: {name: Forewarned, upshift: 1, for: 1 roll}}
    strong: {then: By five it makes sense., points: {count: 3, for: session}}
    weak: {then: By five you wish that it did not., points: {count: 2, for: session}, changes: [{counter: Stress}]}
    failure:
      then: Somebody has cut out the pages.
      changes: [{condition: Exhausted, effect: {modifier: -1, until: you sleep}}]

  - name: Ring a Contact
    requires: {any: [{skill: Streetwise, at_least: 1}, {skill: Law, at_least: 1}]}
    each_session: true
    then: "Spend a token to have somebody look up a name, an address or a number plate."
    tokens: {count: 1, for: session}

edges:
  - {name: Interviewing, kind: skill, description: You can outlast any silence.}
  - {name: Shadowing, kind: skill, description: "Two cars back, or across the street."}
  - {name: Pathology, kind: skill, description: Patients who do not lie.}
  - {name: Local History, kind: skill, description: What stood here before the car park.}
  - {name: Hacking, kind: skill, description: It is usually the dog’s name.}
  - {name: Self-Defence, kind: skill, description: Tuesday evenings in a church hall.}
  - {name: Nose for a Lie, kind: talent, description: You know before you know why.}
  - {name: Forgettable Face, kind: talent, description: No two witnesses agree about you.}
  - {name: Strong Stomach, kind: talent, description: "You look, and then you have lunch."}
  - {name: Light Sleeper, kind: talent, description: You hear the handle turn.}
  - {name: Press Card, kind: tool, description: Your thumb covers the date.}
  - {name: Film Camera, kind: tool, description: Some things only show on the negative.}
  - {name: Heavy Torch, kind: tool, description: Useful at either end.}
  - {name: Tape Recorder, kind: tool, description: It hears more than you did.}
  - {name: Hears the Dead, kind: talent, supernatural: true, description: "A power: mostly they complain."}
  - {name: Cold Key, kind: tool, supernatural: true, description: An enchanted thing. It opens bricked-up doors.}

insanities:
  - name: Counts every stair
    description: One day there was an extra one.
    minor: {text: "You count under your breath, and dislike being interrupted."}
    major:
      text: You go back to count again, and miss what is on the landing.
      effect: {name: Distracted, modifier: -1, only: {skill: Notice}}
    ruling:
      text: Nothing else can be thought about until the totals agree.
      effect: {name: Preoccupied, modifier: -1}
  - name: Lays an extra place
    description: Somebody else is always expected.
    minor: {text: You pour one cup too many.}
    major:
      text: You break off to let the empty chair speak.
      effect: {name: Unsettling, modifier: -1, only: {move: Get Them Talking}}
    ruling: {text: You do nothing until your guest agrees., effect: {name: Hesitant, modifier: -1}}
  - name: Covers the mirrors
    description: Your reflection was once a little late.
    minor: {text: You turn mirrors to the wall when nobody is looking.}
    major:
      text: You have taped over the ones in the car.
      effect: {name: Blind spots, modifier: -2, only: {skill: Driving}}
    ruling: {text: "You will not face a window, a puddle or a spoon.", effect: {name: Eyes down, modifier: -1}}
  - name: Joins it all with string
    description: There is only one case, and everything is part of it.
    minor: {text: You keep every receipt and bus ticket.}
    major:
      text: Every file says what you already thought.
      effect: {name: Sidetracked, modifier: -1, only: {skill: Research}}
    ruling: {text: Your friends are on the wall now too., effect: {name: Guarded, modifier: -1}}
  - name: Waits for the telephone
    description: It rang once, and you did not pick up.
    minor: {text: You answer other people’s phones.}
    major:
      text: You will not silence yours, wherever you are hiding.
      effect: {name: Easily heard, modifier: -1, only: {skill: Stealth}}
    ruling: {text: You sit up beside it every night., effect: {name: Hollow-eyed, modifier: -1}}
  - name: Leaves every door open
    description: A shut room can change while you are not looking.
    minor: {text: You carry wedges in your coat.}
    major:
      text: A door closing behind you is more than you can stand.
      effect: {name: On edge, modifier: -1, only: {move: Keep Your Head}}
    ruling: {text: You take them off their hinges before you can attend to anything., effect: {name: Frayed, cap: 13}}

tables:
  - name: Names
    description: For witnesses, suspects and next of kin.
    rows: [Alan Prewitt, Bernadette Oyelaran, Colin Straker, Deepa Raman, Eileen Moffat, Farid Haddad, Gwen Pritchard,
           Howard Lisle, Irena Kowal, Jerome Baptiste, Karen Tull, Lewis Cheung, Maureen Daly, Neville Ashby,
           Olga Petrescu, Paul Mensah, Rhona Geddes, Samir Qureshi, Tessa Wray, Victor Unwin]
  - name: Complications
    description: For when the case was nearly closed.
    rows:
      - The witness now says that you have never met.
      - The file was signed out yesterday, in your name.
      - There is no signal, and the battery is going.
      - The police would like a word about where you were.
      - The body has been released to a family that does not exist.
      - The only road out is under water.
      - A reporter has printed half of it.
      - Your client’s cheque has bounced.
      - The building comes down on Monday.
      - Somebody has confessed, and cannot have done it.
      - A neighbour has written down your number plate.
      - Your spare key is not where you keep it.
  - name: Something wrong
    description: One detail for an otherwise ordinary room.
    rows:
      - Every chair faces the same corner.
      - The bolts are on the outside of the wardrobe.
      - The kettle is warm, and the power was cut off in May.
      - The child’s height marks go up to the ceiling.
      - The dog walks round something in the middle of the floor.
      - There is one more window outside than in.
      - The wet footprints start at the wall.
      - The same stranger is in every family photograph.
      - The calendar has your visit on it.
      - All the food has been buried in the plant pots.
      - The echo comes slightly early.
      - The dust has been put back by hand.
