import { entry, OBSERVED, ownedBy, UUIDS, type Key } from "./uuids.ts";
import type { Words } from "./words.ts";

const APPROACHES = { careful: 0, flashy: 1, quick: 2, forceful: 3, clever: 2, sneaky: 1 };

function stunt({ text, rich }: Words, key: Key, name: string, system: object) {
  return entry(key, "stunt", name, {
    aspect: text("Raised by wolves", "Выросла в лесу"),
    circumstance: text("in close combat", "в ближнем бою"),
    creates: text("A hidden snare", "Скрытый силок"),
    benefit: text("know a local", "знать кого-то из местных"),
    description: rich("Learnt the hard way.", "Далось нелегко."),
    ...system,
  });
}

function aspect({ rich }: Words, key: Key, name: string, kind: string, system: object = {}) {
  const description = rich("There is a story behind it.", "За этим стоит целая история.");
  return entry(key, "aspect", name, { kind, description, ...system });
}

function hiddenAspect(words: Words, key: Key, name: string, kind: string) {
  const description = words.richSecret("nobody knows yet.", "об этом пока не знают.");
  return aspect(words, key, name, kind, { hidden: true, description, freeInvokes: { opponents: 1 } });
}

export function fateItems(words: Words) {
  const { text, rich } = words;
  return [
    aspect(words, "aspect", text("Thick fog", "Густой туман"), "situation"),
    entry("consequence", "consequence", text("Bruised ribs", "Ушиб рёбер"), {
      description: rich("It hurts to laugh.", "Больно смеяться."),
    }),
    stunt(words, "stunt", text("Keen eye", "Зоркий глаз"), { effect: "custom" }),
  ].map((item) => ({ ...item, ownership: OBSERVED }));
}

export function fateActors(words: Words) {
  const { text, secret, rich, richSecret } = words;
  const notes = {
    notes: rich("Seen at the ball.", "Видели на балу."),
    gmNotes: richSecret("has a part in the plot.", "имеет отношение к заговору."),
  };
  const approachNotes = Object.fromEntries(
    Object.keys(APPROACHES).map((key) => [key, text("As taught", "Как учили")]),
  );
  const hero = { ...notes, approaches: APPROACHES, approachNotes, wallet: 2 };
  const knacks = { goodAt: text("Holding a door", "Держать дверь"), badAt: text("Thinking", "Думать") };
  const cast = [UUIDS.baron, UUIDS.guards].map((actor) => ({ actor, side: "opponents" }));
  return [
    {
      ...entry("anna", "fateCharacter", text("Anna", "Анна"), hero),
      ownership: ownedBy("player1"),
      items: [
        aspect(words, "annaConcept", text("The queen's huntress", "Королевская охотница"), "concept"),
        aspect(words, "annaTrouble", text("Cannot refuse a bet", "Не откажется от пари"), "trouble"),
        stunt(words, "annaBonus", text("Heavy hand", "Тяжёлая рука"), { approach: "forceful" }),
        stunt(words, "annaFact", text("Friends everywhere", "Всюду друзья"), {
          effect: "fact",
          uses: { spent: 0, max: 3 },
        }),
        stunt(words, "annaTrap", text("Trapper", "Ловчая"), { effect: "trap" }),
      ],
    },
    {
      ...entry("boris", "fateCharacter", text("Boris", "Борис"), hero),
      ownership: ownedBy("player2"),
      items: [
        aspect(words, "borisConcept", text("A retired hussar", "Отставной гусар"), "concept"),
        aspect(words, "borisBoost", text("The high ground", "Выгодная позиция"), "boost"),
        entry("borisWound", "consequence", text("A broken arm", "Сломанная рука"), { severity: "moderate" }),
        stunt(words, "borisCancel", text("Lucky coin", "Счастливая монета"), { effect: "cancelAttack" }),
      ],
    },
    {
      ...entry("baron", "fateNpc", text("The Baron", "Барон"), {
        ...notes,
        ...knacks,
        approaches: APPROACHES,
      }),
      ownership: OBSERVED,
      items: [
        aspect(words, "baronConcept", text("Master of the castle", "Хозяин замка"), "concept"),
        hiddenAspect(words, "baronSecret", secret("afraid of the dark", "боится темноты"), "trouble"),
        entry("baronWound", "consequence", secret("an old wound", "старая рана"), {
          severity: "severe",
          hidden: true,
        }),
      ],
    },
    {
      ...entry("guards", "fateNpc", text("Guards", "Стража"), {
        ...notes,
        ...knacks,
        ratedBy: "knacks",
        mob: true,
      }),
      ownership: { default: 1 },
    },
    {
      ...entry("hall", "fateScene", text("The great hall", "Большой зал"), {
        ...notes,
        cast,
        current: true,
        pool: 2,
      }),
      items: [
        aspect(words, "hallFire", text("The curtains are on fire", "Горят портьеры"), "situation", {
          freeInvokes: { players: 2 },
          opposition: 2,
        }),
        hiddenAspect(words, "hallSecret", secret("a hidden door", "потайная дверь"), "situation"),
      ],
    },
    {
      ...entry("cellar", "fateScene", text("The cellar", "Подвал"), notes),
      items: [hiddenAspect(words, "cellarSecret", secret("gunpowder", "порох"), "situation")],
    },
  ];
}
