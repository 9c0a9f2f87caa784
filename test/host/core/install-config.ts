import type { Data } from "../shared/data.ts";
import { CONFIG, type StatusEffect } from "./config.ts";
import { Roll } from "./dice/roll.ts";
import { Die, FateDie } from "./dice/terms.ts";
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
    Combat: { initiative: { formula: null, decimals: 2 } },
    ChatMessage: runtime.generation >= 14 ? { modes: modeList() } : {},
  };
}

export function installConfig(): void {
  for (const documentClass of Object.values(documents)) {
    const { documentName } = documentClass;
    const models = documentClass.schema.has("system") ? { dataModels: {} } : {};
    const common = { documentClass, ...models, typeLabels: {}, sheetClasses: {} };
    CONFIG[documentName] = strict(`CONFIG.${documentName}`, { ...common, ...extras()[documentName] });
  }
  const modes = runtime.generation < 14 ? { rollModes: modeList() } : {};
  const dice = { rolls: [Roll], terms: { d: Die, f: FateDie }, randomUniform: Math.random, ...modes };
  const statuses = [{ id: "dead", name: "Dead", img: "icons/svg/skull.svg" }];
  Object.assign(CONFIG, {
    Dice: strict("CONFIG.Dice", dice),
    TextEditor: { enrichers: [] },
    statusEffects: runtime.generation >= 14 ? keyedById(statuses) : statuses,
    specialStatusEffects: { DEFEATED: "dead" },
    sounds: strict("CONFIG.sounds", { dice: "sounds/dice.wav" }),
  });
}
