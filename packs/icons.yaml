# Names from game-icons.net. Each is drawn in its game's colours, as icons/types/<type>.svg or icons/status/<id>.svg.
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
mafia:
  types:
    mafiaCharacter: fedora
    mafiaNpc: spy
    mafiaCrew: round-table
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
