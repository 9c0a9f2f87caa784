/** What a game adds to Foundry, and which of the games this world plays. */
import type { TokenTraits } from "../core/prototype-token.ts";
import { defineSetting, type Setting } from "../core/settings.ts";
import { GAMES, type GameId } from "../core/system.ts";
import type { Handler } from "../requests/writer.ts";
import type { CardView } from "./cards/view.ts";
import type { Option } from "./windows/parts.ts";

/** Any class. Naming Foundry's own class types here would make the compiler chase its tail through the models. */
type Class = abstract new (...args: never[]) => object;

export interface Subtype {
  model: Class;
  sheet: Class;
}

export interface ActorSubtype extends Subtype, TokenTraits {}

/** A token icon that follows the sheet. */
export interface Status {
  id: string;
  /** A localisation key. */
  name: string;
  img: string;
  appliesTo(actor: Actor): boolean;
}

/** What is registered with Foundry, for a game or for both. */
export interface Features {
  id: string;
  actors: Record<string, ActorSubtype>;
  items: Record<string, Subtype>;
  /** By ChatMessage subtype. Each model extends `Card`. */
  cards: Record<string, { model: Class; view: CardView<never, object> }>;
  rolls: Class[];
  requests: Handler[];
  settings: Pick<Setting, "register">[];
  statuses: Status[];
  /** Whatever else is done in `init`, such as listening to hooks. */
  init?: () => void;
}

/** All that a game adds to Foundry. */
export interface Ruleset extends Features {
  id: GameId;
  /** Whether its sheet says that the actor has left the fight, and is owed no turn. */
  isOut(actor: Actor): boolean;
  /** Opens the GM's screen. */
  screen: () => Promise<unknown>;
  /** The Font Awesome name of the icon on the buttons that open it. */
  screenIcon: string;
  /** The words that start its chat command, in lower case. */
  commandWords: string[];
  /** Reads the words after the chat command. Throws a `Refusal` that says what was expected. */
  readCommand(words: string[]): Command;
  /** What of this actor's can go on the hotbar. */
  shortcuts(actor: Actor): HotbarShortcut[];
  /** Does what a click on the sheet would. `what` is an item, or a shortcut's key. */
  use(actor: Actor, what: Item | string): Promise<unknown>;
  /** How the picker shows and filters an item. */
  describe(item: Item): ItemDescription;
  /** Sets up somewhere to start playing, given the ready characters that the GM took. */
  prepareOpening(characters: Actor[]): Promise<unknown>;
  /** What the first run asks when this game is chosen, and what else it offers. */
  questions?: () => Question[];
  offers?: () => Offer[];
}

/** A choice in the first run. All text is finished text. */
export interface Question {
  name: string;
  label: string;
  options: Option<string>[];
  /** The world's present answer. */
  value: string;
  /** Runs if the answer has changed, before anything is imported. */
  answer(value: string): Promise<unknown>;
}

/** A tick in the first run. Offers of one name share it. */
export interface Offer {
  name: string;
  label: string;
  hint: string;
  checked: boolean;
  /** Given the game's ready characters that the GM took. */
  accept(characters: Actor[]): Promise<unknown>;
}

export interface Command {
  label: string;
  /** Said after a typed command that may have been meant otherwise. */
  remark?: string | false;
  run(actor: Actor, options: { ask: boolean; intent?: string }): Promise<unknown>;
}

export interface HotbarShortcut {
  name: string;
  img: string;
  /** An item, or a key such as an approach. */
  what: Item | string;
}

export interface ItemDescription {
  summary: string;
  /** Finished text: the value that the item has, if any, by the label of each filter. */
  facets: Record<string, string | null>;
}

export const GAME_CHOICES = [...GAMES, "both"] as const;

/** The choice only hides types and tools, and never data. */
export const gameSetting = defineSetting({
  key: "game",
  initial: "both",
  choices: GAME_CHOICES,
  onChange() {
    void ui.actors?.render();
    void ui.compendium?.render();
    void ui.controls?.render({ reset: true });
  },
});

/** Every game, filled in `init`. */
export const rulesets: Ruleset[] = [];

export function playedRulesets(): Ruleset[] {
  const chosen = gameSetting.get();
  return rulesets.filter(({ id }) => chosen === "both" || chosen === id);
}

export function rulesetOf({ type }: { type: string }): Ruleset | undefined {
  return rulesets.find(({ actors, items, cards }) => type in actors || type in items || type in cards);
}
