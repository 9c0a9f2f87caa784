import type { Data } from "../shared/data.ts";
import { CONFIG, configOf, type StatusEffect } from "./config.ts";
import { Roll } from "./dice/roll.ts";
import { Die, FateDie } from "./dice/terms.ts";
import { ChatMessages } from "./documents/chat-message.ts";
import * as documents from "./documents/index.ts";
import { MODES } from "./documents/message-modes.ts";
import { runtime, strict, unsupported } from "./runtime.ts";

function modeList(): Data {
  return Object.fromEntries(MODES[runtime.generation].map((mode) => [mode, { label: mode, icon: "" }]));
}

/** Generation 14 keys the list by id as well, and `splice` corrupts it. */
function keyedById(list: StatusEffect[]): StatusEffect[] {
  const isId = (key: string | symbol): key is string =>
    typeof key === "string" && !(key in list) && !/^\d+$/.test(key);
  return new Proxy(list, {
    get(target, key): unknown {
      if (key === "splice") unsupported("CONFIG.statusEffects.splice");
      return isId(key) ? target.find(({ id }) => id === key) : Reflect.get(target, key);
    },
    set: (target, key, value: StatusEffect): boolean =>
      Reflect.set(target, isId(key) ? target.length : key, value),
  });
}

function extras(): Record<string, Data | undefined> {
  return {
    Actor: { trackableAttributes: {} },
    ChatMessage: { collection: ChatMessages },
    Combat: { initiative: { formula: null, decimals: 2 } },
  };
}

export function installConfig(): void {
  for (const documentClass of Object.values(documents)) {
    const { documentName } = documentClass;
    const models = documentClass.schema.has("system") ? { dataModels: {} } : {};
    const common = { documentClass, ...models, typeLabels: {}, sheetClasses: {} };
    CONFIG[documentName] = strict(`CONFIG.${documentName}`, { ...common, ...extras()[documentName] });
  }
  const dice = { rolls: [Roll], terms: { d: Die, f: FateDie }, randomUniform: Math.random };
  const statuses = [{ id: "dead", name: "Dead", img: "icons/svg/skull.svg" }];
  Object.assign(CONFIG, {
    Dice: strict("CONFIG.Dice", dice),
    TextEditor: { enrichers: [] },
    statusEffects: statuses,
    specialStatusEffects: { DEFEATED: "dead" },
    time: strict("CONFIG.time", { turnTime: 0, roundTime: 0 }),
    supportedLanguages: { en: "English" },
    sounds: strict("CONFIG.sounds", { dice: "sounds/dice.wav" }),
  });
}

/** Gives the object these members, or takes them away. */
export function offer(holder: object, members: Data, offered: boolean): void {
  if (offered) Object.assign(holder, members);
  else for (const name of Object.keys(members)) Reflect.deleteProperty(holder, name);
}

export function configureGeneration(): void {
  const is14 = runtime.generation >= 14;
  offer(configOf("ChatMessage"), { modes: modeList() }, is14);
  offer(CONFIG.Dice, { rollModes: modeList() }, !is14);
  const statuses = [...CONFIG.statusEffects];
  CONFIG.statusEffects = is14 ? keyedById(statuses) : statuses;
}
