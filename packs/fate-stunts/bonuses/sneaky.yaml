borrowed-face:
  icon: domino-mask
  name: { en: Borrowed face, ru: Чужое лицо }
  system:
    effect: bonus
    aspect: { en: "A hundred names, none of them mine", ru: "Сто имён, и все чужие" }
    approach: sneaky
    action: overcome
    circumstance: { en: while in disguise, ru: под чужой личиной }

rumour-monger:
  icon: conversation
  name: { en: A word in the right ear, ru: Шепоток }
  system:
    effect: bonus
    aspect: { en: Knows every gossip in town, ru: Все сплетни города }
    approach: sneaky
    action: advantage
    circumstance: { en: by starting a rumour, ru: с помощью пущенного слуха }

from-the-shadows:
  icon: backstab
  name: { en: From the shadows, ru: Удар из тени }
  system:
    effect: bonus
    aspect: { en: Only fools fight fair, ru: Честный бой — для дураков }
    approach: sneaky
    action: attack
    circumstance: { en: someone who has not seen me, ru: "того, кто меня не видит" }

who-me:
  icon: angel-outfit
  name: { en: "Who, me?", ru: А я-то что? }
  system:
    effect: bonus
    aspect: { en: The face of an angel, ru: Ангельское личико }
    approach: sneaky
    action: defend
    circumstance: { en: against questioning or a search, ru: на допросе или при обыске }
