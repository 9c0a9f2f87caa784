caltrops:
  icon: caltrops
  name: { en: Caltrops, ru: Железный чеснок }
  system:
    effect: trap
    aspect: { en: Always plans the way out, ru: Путь отхода готов заранее }
    creates: { en: Spikes underfoot, ru: Шипы под ногами }
    circumstance: { en: to slow anyone who chases me, ru: "для всех, кто за мной гонится" }

warding-circle:
  icon: pentacle
  name: { en: Warding circle, ru: Обережный круг }
  system:
    effect: trap
    aspect: { en: Grandmother was a witch, ru: Бабушка была ведьмой }
    creates: { en: Circle of salt, ru: Круг из соли }
    circumstance: { en: to hold back spirits and the undead, ru: для духов и нежити }

call-the-fog:
  icon: fog
  name: { en: Call the fog, ru: Напустить туману }
  system:
    effect: aspect
    aspect: { en: The river's godchild, ru: Река мне крёстная }
    creates: { en: Thick fog, ru: Густой туман }
    circumstance: { en: when there is open water nearby, ru: "если рядом есть река, озеро или море" }

barricade:
  icon: barricade
  name: { en: Barricade, ru: Баррикада }
  system:
    effect: aspect
    aspect: { en: Survivor of three sieges, ru: Три осады за плечами }
    creates: { en: Barricaded door, ru: Заваленный вход }
    circumstance:
      en: when I have furniture and a minute to spare
      ru: если есть мебель и минута времени

poisoned-needle:
  icon: poison-bottle
  name: { en: Poisoned needle, ru: Отравленная игла }
  system:
    effect: wound
    aspect: { en: The poisoner's apprentice, ru: Школа придворного отравителя }
    approach: sneaky
    severity: mild
    circumstance: { en: someone without armour, ru: противника без доспехов }

cutting-remark:
  icon: shouting
  name: { en: Cutting remark, ru: "Не в бровь, а в глаз" }
  system:
    effect: wound
    aspect: { en: Terror of the salons, ru: Гроза светских гостиных }
    approach: flashy
    severity: mild
    circumstance: { en: "with words, in front of my target's peers", ru: словом при всём честном народе }
