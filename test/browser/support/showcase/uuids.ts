import { USER_IDS, type UserName } from "../../../host/shared/users.ts";

/** Each actor, with the items that it starts with. */
const ACTORS = {
  anna: ["annaConcept", "annaTrouble", "annaBonus", "annaFact", "annaTrap"],
  boris: ["borisConcept", "borisBoost", "borisWound", "borisCancel"],
  baron: ["baronConcept", "baronSecret", "baronWound"],
  guards: [],
  hall: ["hallFire", "hallSecret"],
  cellar: ["cellarSecret"],
  tony: ["tonyPlaybook", "tonyMove", "tonyTale", "tonyGun", "tonyContact"],
  vito: ["vitoGun", "vitoContact"],
  sergeant: ["sergeantGun"],
  crew: [],
} as const;

const ITEMS = ["aspect", "consequence", "stunt", "move", "contact", "weapon", "playbook"] as const;

type ActorKey = keyof typeof ACTORS;
export type Key = ActorKey | (typeof ACTORS)[ActorKey][number] | (typeof ITEMS)[number];

const idOf = (key: string) => key.padEnd(16, "0");

/** The same in every showcase. A key that is the name of a type is an item of the world. */
export const UUIDS = Object.fromEntries([
  ...ITEMS.map((key) => [key, `Item.${idOf(key)}`]),
  ...Object.entries(ACTORS).flatMap(([actor, items]) => [
    [actor, `Actor.${idOf(actor)}`],
    ...items.map((item) => [item, `Actor.${idOf(actor)}.Item.${idOf(item)}`]),
  ]),
]) as Record<Key, string>;

export function entry(key: Key, type: string, name: string, system: object = {}) {
  return { _id: idOf(key), type, name, system };
}

export const OBSERVED = { default: 2 };

export function ownedBy(user: UserName) {
  return { ...OBSERVED, [USER_IDS[user]]: 3 };
}
