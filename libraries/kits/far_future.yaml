# Old ships and long distances. Its moves use the counters Wounds (at most 4) and Heat (at most 5).
# Heat is how hard the authorities are looking for you.
thrice_library: 1
name: Far future
common_tongue: Port Standard

traits:
  - {name: Frame, description: "Bearing weight, thrust and thin air."}
  - {name: Reflex, description: Moving before the alarm has finished.}
  - {name: Logic, description: Working it through while the air runs out.}
  - {name: Poise, description: Looking as though your papers are in order.}

skills:
  - {name: Piloting, description: "Fly it, dock it, and land it the right way up."}
  - {name: Engineering, description: "Keep the drive lit, the hull shut and the air moving."}
  - {name: Computers, description: Get a system to take you for its owner.}
  - {name: Sensors, description: Pick the one thing that matters out of the noise.}
  - {name: Alertness, description: "Notice the hiss, the tail or the hand in the pocket."}
  - {name: Shooting, description: "Hit the target and miss the hull, with a sidearm or a turret."}
  - {name: Close Combat, description: "Fight in a corridor, with or without a floor."}
  - {name: Infiltration, description: "Get past guards, cameras and hatches, and leave no record."}
  - {name: Spacewalking, description: "Move and work in a suit, with nothing underfoot."}
  - {name: Survival, description: Stay alive on a world that was not meant for you.}
  - {name: Medicine, description: "Mend flesh, and whatever has been fitted to it."}
  - {name: Xenobiology, description: "Tell what it eats, how it breeds, and whether it has seen you."}
  - {name: Diplomacy, description: Find terms that both sides can take home.}
  - {name: Trading, description: "Know what it fetches two stars on, and get it for less."}
  - {name: Bluffing, description: "Give a false name, cargo or reason, and stick to it."}
  - {name: Underworld, description: Find who on this station will do it without a receipt.}

  - name: Drone Handling
    description: Fly something small into a place where you would rather not go.
    minor_of: Piloting
    free: true
  - name: Cybernetics
    description: "Build, fit and disable limbs, eyes and the bodies of robots."
    limited_to: Engineering
    requires:
      1: {all: [{skill: Engineering, at_least: 1}, {trait: Logic, at_least: 1}]}
  - name: First Contact
    description: Make yourself understood by something with no face.
    requires:
      1: {any: [{skill: Diplomacy, at_least: 1}, {skill: Xenobiology, at_least: 1}]}
  - name: Deep Navigation
    description: Find a way through the dark between stars.
    requires:
      2:
        any:
          - {insanity: minor, note: &felt "You feel where the route is, and cannot show your working."}
          - {trait: Logic, at_least: 1, note: &worked "You work each route out twice, and it takes hours."}
      3: {any: [{insanity: major, note: *felt}, {trait: Logic, at_least: 1, note: *worked}]}
      4: {any: [{insanity: ruling, note: *felt}, {trait: Logic, at_least: 1, note: *worked}]}
  - name: Machine Communion
    description: Share a mind with a ship. Not all of you comes back out.
    imposes:
      2: {insanity: minor, name: Feels the hull as skin}
      3: {insanity: major, name: Feels the hull as skin}
      4: {insanity: ruling, name: Feels the hull as skin}

languages:
  - {name: Port Standard, description: What the warning signs are written in.}
  - {name: Slowship Speech, description: What six hundred years in transit did to a language.}
  - {name: Customs Protocol, kind: etiquette, description: "Which form, which window, and when to offer a gift."}
  - {name: Hull Knock, kind: code, description: Tapped on a bulkhead when the radio is dead or overheard.}

moves:
  - name: Open Fire
    for_everyone: true
    when: you start a fight, or join one
    roll: any skill
    strong: {then: It is over before the alarm sounds., changes: [{counter: Wounds, by: 2, who: target}]}
    weak:
      then: "You trade hits, on camera."
      changes: [{counter: Wounds, by: 1, who: target}, {counter: Wounds, by: 1}, {counter: Heat, by: 1}]
    failure:
      then: They have the better corner.
      changes: [{counter: Wounds, by: 1}, {condition: Pinned down, effect: {modifier: -1, until: you get clear}}]

  - name: Clear Customs
    for_everyone: true
    when: an official asks to see your papers
    roll: {trait: Poise}
    bad_options: [There is a fee, They keep something back, They want a parcel delivered]
    strong: {then: They wish you a pleasant stay.}
    weak: {then: You are let through in the end., pick_bad: 1}
    failure: {then: They ask you to wait in the side room., changes: [{counter: Heat, by: 2}]}

  - name: Brace
    for_everyone: true
    when: the air, the heating or the gravity fails
    roll: {trait: Frame}
    strong: {then: "You hold on, and have a hand free for somebody else."}
    weak: {then: You hold on., changes: [{condition: Light-headed, effect: {cap: 13, for: scene}}]}
    failure: {then: You come round somewhere else., changes: [{counter: Wounds, by: 2}]}

  - name: Beat the Door
    for_everyone: true
    when: you dash for a way out that is closing
    roll: {trait: Reflex}
    strong: {then: "You are through, and they are not."}
    weak: {then: "You are through, but the door got a good look at you.", changes: [{counter: Heat, by: 1}]}
    failure: {then: It shuts on you., changes: [{counter: Wounds, by: 1}]}

  - name: Take a Reading
    for_everyone: true
    when: you point an instrument at something new
    roll: {trait: Logic}
    options: [Learn whether it is alive, Learn what powers it, Learn how old it is, Learn what would harm it]
    strong: {then: The figures are clear., pick: 2}
    weak: {then: One figure makes sense., pick: 1, picked_by: gm}
    failure: {then: It takes a reading of you.}

  - name: Lie Low
    for_everyone: true
    when: you spend a week somewhere dull, with the beacon off
    then: You heal and are half forgotten. The GM says what you missed.
    changes: [{counter: Heat, by: -2}, {counter: Wounds, by: -1}]

  - name: Hard Burn
    granted_by: [{skill: Piloting, rank: 2}]
    when: you fly harder than the makers advise
    roll: {skill: Piloting}
    strong: {then: They lose you., changes: [{counter: Heat, by: -1}]}
    weak:
      then: "You pull clear, with spots before your eyes."
      changes: [{condition: Greyed out, effect: {modifier: -1, for: scene}}]
    failure: {then: "The drive cuts out, in plain view.", changes: [{counter: Heat, by: 1}]}

  - name: Bodge It
    granted_by: [{skill: Engineering, rank: 1}]
    when: you mend it with parts of something else
    roll: {skill: Engineering}
    strong: {then: It works., until: you next make port}
    weak: {then: It works while you hold it., for: scene}
    failure: {then: That wire was live., changes: [{counter: Wounds, by: 1}]}

  - name: Scrub the Record
    granted_by: [{skill: Computers, rank: 2}]
    when: you get into a port’s files to clear somebody else’s name
    roll: {skill: Computers}
    strong: {then: They were never here., changes: [{counter: Heat, by: -2, who: target}]}
    weak:
      then: "Their name is gone, and yours is on the edit."
      changes: [{counter: Heat, by: -2, who: target}, {counter: Heat, by: 1}]
    failure:
      then: The file was bait.
      changes: [{counter: Heat, by: 1, who: target}, {counter: Heat, by: 1}]

  - name: Grow It Back
    granted_by: [{skill: Medicine, rank: 1}]
    when: you pack somebody’s wound with cultured flesh
    roll: {skill: Medicine}
    strong: {then: Only the colour is wrong., changes: [{counter: Wounds, by: -2, who: target}]}
    weak:
      then: "It takes, but the nerves are slow to follow."
      changes: [{counter: Wounds, by: -1, who: target}, {condition: Numb, who: target, effect: {cap: 13, for: scene}}]
    failure: {then: The batch was out of date. They need a proper clinic.}

  - name: Paint the Target
    requires: {any: [{skill: Sensors, at_least: 1}, {skill: Shooting, at_least: 2}]}
    when: you lock on to somebody and share the feed
    roll: {skill: Sensors}
    strong:
      then: Your side sees their every move.
      changes: [{condition: Tracked, who: target, effect: {modifier: -2, for: scene}}]
    weak:
      then: "You have them, and they know where from."
      changes: [{condition: Tracked, who: target, effect: {modifier: -1, for: scene}}]
    failure: {then: The beam works both ways., changes: [{condition: Tracked, effect: {modifier: -1, for: scene}}]}

  - name: Not on the Manifest
    requires: {any: [{skill: Trading, at_least: 1}, {skill: Underworld, at_least: 1}]}
    each_session: true
    then: Spend a token to have a crate of something useful behind a panel.
    tokens: {count: 1, for: session}

edges:
  - {name: Piloting, kind: skill, description: Any landing that leaves the cargo dry.}
  - {name: Salvage, kind: skill, description: "Know what to cut, and what is still under pressure."}
  - {name: Hydroponics, kind: skill, description: "Air and dinner, from the same tank."}
  - {name: Star Charts, kind: skill, description: Three bright stars will tell you where you are.}
  - {name: Robotics, kind: skill, description: "Build them, mend them, and talk them round."}
  - {name: Alien Customs, kind: skill, description: Know which limb to shake.}
  - {name: Born Weightless, kind: talent, description: Down is only an opinion.}
  - {name: Heavy-World Bones, kind: talent, description: Everything here feels like packaging.}
  - {name: Ear for Engines, kind: talent, description: You wake when the hum changes.}
  - {name: Tailored Eyes, kind: talent, description: Your parents paid for two more colours.}
  - {name: Patched Suit, kind: tool, description: You know every seal by name.}
  - {name: Cutting Torch, kind: tool, description: A door wherever you need one.}
  - {name: Survey Drone, kind: tool, description: "Goes in first, and sulks afterwards."}
  - {name: Steel Arm, kind: tool, description: Three payments to go.}
  - {name: Mind Touch, kind: talent, supernatural: true, description: "A power: you overhear what was not said."}
  - {name: Alien Relic, kind: tool, supernatural: true, description: It falls a second before you drop it.}

insanities:
  - name: Feels the hull as skin
    description: You are not sure where you stop and the ship begins.
    minor: {text: You wince at a rough docking.}
    major:
      text: You cannot bear to cut into a ship.
      effect: {name: Squeamish, modifier: -1, only: {skill: Engineering}}
    ruling: {text: You forget to feed the small soft part., effect: {name: Far away, modifier: -1}}
  - name: Hears a leak
    description: There is a hiss, just under the other noises.
    minor: {text: You run a wet finger round every hatch.}
    major:
      text: You listen for it when you should be listening to anything else.
      effect: {name: Distracted, modifier: -1, only: {skill: Alertness}}
    ruling: {text: "You eat, sleep and work in a sealed suit.", effect: {name: Clumsy, modifier: -1}}
  - name: Keeps home time
    description: It is always some hour in a town that is centuries gone.
    minor: {text: You have breakfast when they would be having it.}
    major:
      text: You quote home prices, and will hear of no others.
      effect: {name: Out of touch, modifier: -2, only: {skill: Trading}}
    ruling: {text: Whatever happens in their night cannot be important., effect: {name: Half asleep, modifier: -1}}
  - name: Waits for the original
    description: You are only the spare, and the real one will want all this back.
    minor: {text: "You keep your things very clean, and sign nothing."}
    major:
      text: You apologise whenever you give your name.
      effect: {name: Shifty, modifier: -1, only: {move: Clear Customs}}
    ruling: {text: You leave all the best work for them to do., effect: {name: Holding back, cap: 13}}

tables:
  - name: Names
    description: For whoever answers the hail.
    rows: [Adaeze Kline, Bao Terrell, Cass Imura, Dmitri Osei, Enid Varga, Fen Okoro, Galen Tsu, Hana Brandvold,
           Ilo Marchetti, Jun Abara, Kesi Lindqvist, Lio Navarre, Mbali Stroud, Nilo Ferreira, Oona Takeda,
           Pavel Anand, Quill Eleven, Ruk Delacroix, Suvi Mbeki, Tam Yarrow]
  - name: Complications
    description: For when every light was green.
    rows:
      - The docking fee has tripled since you docked.
      - The cargo has woken up.
      - There is air for one fewer than are aboard.
      - The government changed while you were in transit.
      - The ship is installing an update.
      - A flare is due in twenty minutes.
      - The whole deck is put in quarantine.
      - Another ship is using your registration.
      - The translator has been leaving out the threats.
      - The lender has sent somebody for the engine.
      - The gravity comes back on, sideways.
      - The distress call is in your own voice.
  - name: Ports of call
    description: What is waiting at the end of the burn.
    rows:
      - A hollow comet, a little smaller every year.
      - A city on rails, keeping ahead of the dawn.
      - A farm world with one inhabitant.
      - A warship too big to scrap, now let as flats.
      - An ocean with a single jetty.
      - A colony ship whose crew will not admit that it has arrived.
      - A market hung from balloons, above a storm.
      - A prison whose guards left first.
      - A monastery that tends a beacon.
      - A resort kept spotless for guests who never came.
      - A mine that has dug up a door.
      - A customs post between two dead empires.
