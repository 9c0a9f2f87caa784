spell-mirror:
  icon: mirror-mirror
  name: { en: Spell mirror, ru: Зеркало чар }
  system:
    effect: counter
    aspect: { en: Expelled from the college of magic, ru: Три курса школы магии }
    approach: clever
    amount: 2
    circumstance: { en: against a spell, ru: от заклинания }

use-their-weight:
  icon: tripwire
  name: { en: Use their weight, ru: Подножка }
  system:
    effect: counter
    aspect: { en: Small and slippery, ru: "Мал, да удал" }
    approach: quick
    amount: 2
    circumstance: { en: against someone bigger than me, ru: от противника крупнее меня }

heart-to-heart:
  icon: teapot
  name: { en: Heart to heart, ru: Разговор по душам }
  system:
    effect: heal
    aspect: { en: A good listener, ru: Умею слушать }
    approach: careful
    circumstance:
      en: by talking someone through fear, grief or shame
      ru: и речь идёт о чужом страхе, горе или стыде

bonesetter:
  icon: knee-bandage
  name: { en: Bonesetter, ru: Костоправ }
  system:
    effect: heal
    aspect: { en: This will hurt a little, ru: Сейчас будет немного больно }
    approach: quick
    circumstance:
      en: by setting someone's bone or joint
      ru: и речь идёт о чужом вывихе или переломе

by-a-whisker:
  icon: sprint
  name: { en: By a whisker, ru: В последний миг }
  system:
    effect: winTie
    aspect: { en: Always just in time, ru: Всегда успеваю }
    approach: quick
    action: overcome
    circumstance: { en: against the clock, ru: наперегонки со временем }

extra-push:
  icon: hammer-drop
  name: { en: Follow through, ru: Дожать }
  system:
    effect: winTie
    aspect: { en: A blacksmith's shoulders, ru: Плечи молотобойца }
    approach: forceful
    action: attack
    circumstance: { en: with a two-handed weapon, ru: двуручным оружием }

hard-bargain:
  icon: trade
  name: { en: Hard bargain, ru: По рукам }
  system:
    effect: winTie
    aspect: { en: Born behind a market stall, ru: Торговля в крови }
    approach: sneaky
    action: overcome
    circumstance: { en: by haggling, ru: в споре о цене }

tactician:
  icon: treasure-map
  name: { en: Tactician, ru: Тактик }
  system:
    effect: extraInvoke
    aspect: { en: Battles are won on the map, ru: Бой выигрывают на карте }
    approach: clever
    circumstance: { en: by planning before a fight, ru: на совете перед боем }

rousing-song:
  icon: lyre
  name: { en: Rousing song, ru: Запевала }
  system:
    effect: extraInvoke
    aspect: { en: A song for every trouble, ru: Песня на любой случай }
    approach: flashy
    circumstance: { en: by lifting my friends' spirits, ru: песней для упавших духом друзей }

cats-eyes:
  icon: cat
  name: { en: Cat's eyes, ru: Кошачий глаз }
  system:
    effect: custom
    aspect: { en: Raised in the mines, ru: Детство в рудниках }
    benefit:
      en: ignore any passive opposition that comes from darkness
      ru: не учитывать пассивное сопротивление, которое создаёт темнота

light-sleeper:
  icon: night-sleep
  name: { en: Light sleeper, ru: Вполглаза }
  system:
    effect: custom
    aspect: { en: Too many nights on watch, ru: Слишком много ночей в дозоре }
    benefit:
      en: roll Defend even when I am asleep or taken by surprise
      ru: бросать защиту, даже если сплю или не жду нападения
