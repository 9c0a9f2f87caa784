# Names from game-icons.net. Each is drawn in its game's colours, as icons/<list>/<key>.svg.
fate:
  types:
    fateCharacter: cowled
    fateNpc: minions
    fateScene: theater-curtains
    episode: clapperboard
    campaign: world
    aspect: quill-ink
    stunt: star-swirl
    consequence: broken-bone
  status:
    takenOut: knockout
  shortcuts:
    careful: feather
    flashy: sparkles
    quick: sprint
    forceful: fist
    clever: light-bulb
    sneaky: domino-mask
    good: thumb-up
    plain: plain-circle
    bad: thumb-down
mafia:
  types:
    mafiaCharacter: fedora
    mafiaNpc: spy
    mafiaCrew: round-table
    mafiaScene: bank
    move: rolling-dices
    contact: rotary-phone
    weapon: revolver
    playbook: files
    clock: pocket-watch
  status:
    badlyHurt: bleeding-wound
    dying: heart-beats
    arrested: handcuffs
    suspect: magnifying-glass
  shortcuts:
    might: biceps
    finesse: lockpicks
    charisma: martini
    wits: chess-knight
    bureaucracy: stamper
    fists: punch
