import { type Data, deepClone, isPlainObject, randomID, throughJson } from "../shared/data.ts";
import { CORE_VERSIONS, type Generation } from "../shared/protocol.ts";
import { CONFIG, configOf } from "./config.ts";
import { CONST } from "./constants.ts";
import { DataModel } from "./data/data-model.ts";
import * as fields from "./data/fields.ts";
import { ForcedDeletion, ForcedReplacement } from "./data/operators.ts";
import { TypeDataModel } from "./data/type-data-model.ts";
import { Roll } from "./dice/roll.ts";
import { DiceTerm, Die, FateDie, NumericTerm, OperatorTerm, RollTerm } from "./dice/terms.ts";
import * as documents from "./documents/index.ts";
import { applyMode, modeOption, MODES } from "./documents/message-modes.ts";
import { fromUuid, fromUuidSync } from "./documents/uuid.ts";
import { game } from "./game.ts";
import { Hooks } from "./hooks.ts";
import { configureGeneration, installConfig, offer } from "./install-config.ts";
import { Localization } from "./localization.ts";
import { runtime, strict } from "./runtime.ts";
import { ClientSettings } from "./settings.ts";
import { Collection } from "./utils/collection.ts";
import { debounce } from "./utils/debounce.ts";
import * as objects from "./utils/objects.ts";
import { performIntegerSort } from "./utils/sorting.ts";
import { escapeHTML, isNewerVersion } from "./utils/text.ts";

/** Members of `game` that are rightly undefined at some stage, or when a module is absent. */
const NOT_ALWAYS_THERE =
  "user users actors items folders journal macros messages scenes combats combat packs dice3d babele".split(
    " ",
  );

export interface CoreOptions {
  generation: Generation;
  lang: string;
  storage: Pick<Storage, "getItem" | "setItem">;
  /** The parts of the `foundry` namespace that need a page. */
  namespace: Data;
}

function strictTree(name: string, members: Data): Data {
  const entries = Object.entries(members).map(([key, member]): [string, unknown] => [
    key,
    isPlainObject(member) && member !== Hooks ? strictTree(`${name}.${key}`, member) : member,
  ]);
  return strict(name, Object.fromEntries(entries));
}

function coreNamespace(): Data {
  const getDocumentClass = (name: string): unknown => configOf(name).documentClass;
  const lookups = { fromUuid, fromUuidSync, getDocumentClass };
  const basics = { deepClone, duplicate: throughJson, randomID, debounce, escapeHTML, isNewerVersion };
  return {
    CONST: deepClone(CONST),
    abstract: { DataModel, TypeDataModel },
    data: { fields: { ...fields } },
    dice: { Roll, terms: { DiceTerm, Die, FateDie, NumericTerm, OperatorTerm, RollTerm } },
    documents: { ...documents },
    helpers: { Hooks, Localization },
    utils: { ...objects, ...basics, ...lookups, performIntegerSort, Collection },
  };
}

function installGame({ lang, storage }: CoreOptions): void {
  const helpers = { i18n: new Localization(lang), settings: new ClientSettings(storage) };
  Object.assign(game, { ...helpers, modules: new Collection(), collections: new Collection() });
  const time = {
    get serverTime(): number {
      return Date.now();
    },
  };
  Object.assign(game, { time: strict("game.time", time) });
  game.settings.register("core", "language", { default: lang });
}

/** Everything that differs between the generations. It leaves what a system has registered in place. */
export function setGeneration(generation: Generation): void {
  runtime.generation = generation;
  const is14 = generation >= 14;
  const version = CORE_VERSIONS[generation];
  const release = strict("game.release", { generation, version, build: Number(version.split(".")[1]) });
  Object.assign(game, { release, version });
  game.settings.settings.delete("core.messageMode");
  game.settings.register("core", "rollMode", { default: null });
  game.settings.register("core", modeOption(), { default: MODES[generation][0] });
  configureGeneration();

  const operators = strict("foundry.data.operators", { ForcedDeletion, ForcedReplacement });
  const shorthands = {
    _del: new ForcedDeletion(),
    _replace: (value: unknown) => ForcedReplacement.create(value),
    _loc: (key: string, data?: Data) => game.i18n.localize(key, data),
  };
  offer((Reflect.get(globalThis, "foundry") as { data: object }).data, { operators }, is14);
  offer(globalThis, shorthands, is14);
  offer(documents.ChatMessage, { applyMode }, is14);
  offer(documents.ChatMessage, { applyRollMode: applyMode }, !is14);
}

/** Sets the globals that exist before a system's script is loaded. */
export function installCore(options: CoreOptions): void {
  runtime.generation = options.generation;
  installConfig();
  installGame(options);
  const foundry = strictTree("foundry", objects.mergeObject(coreNamespace(), options.namespace));
  const lookups = {
    fromUuid,
    fromUuidSync,
    getDocumentClass: objects.getProperty(foundry, "utils.getDocumentClass"),
  };
  Object.assign(globalThis, documents, lookups, { foundry, Hooks, Roll, Collection, CONST: foundry.CONST });
  Object.assign(globalThis, {
    CONFIG: strict("CONFIG", CONFIG),
    game: strict("game", game, NOT_ALWAYS_THERE),
  });
  Object.assign(Math, {
    clamp: (value: number, min: number, max: number) => Math.min(Math.max(value, min), max),
  });
  setGeneration(options.generation);
}
