import type { RequestList } from "../commands/registry.ts";
import type { Habits } from "./habits/habits.ts";
import type { RollTrial } from "./self-check/roll-checks.ts";
import type { Setting } from "./settings.ts";
import type { Transfer } from "./transfer/transfer.ts";

export type GameId = "fate" | "mafia";

/** Any class. Naming Foundry's own class types here would make the compiler chase its tail through the models. */
type Class = abstract new (...args: never[]) => object;

export interface Subtype {
  model: Class;
  sheet: Class;
}

export interface ActorSubtype extends Subtype {
  /** Whether its tokens share the actor's state, as a player character's should. */
  linked?: boolean;
  /** Whether it makes rolls, and so can use slash commands and the hotbar. */
  rolls?: boolean;
  /** Paths under `system` that a token can show; the first two bars are shown by default. */
  token?: { bars: string[]; values: string[] };
}

/** A token icon that follows the sheet. */
export interface Status {
  id: string;
  /** A localisation key. */
  name: string;
  img: string;
  appliesTo(actor: Actor): boolean;
}

/** All that a game adds to Foundry. */
export interface Ruleset {
  id: GameId;
  actors: Record<string, ActorSubtype>;
  items: Record<string, Subtype>;
  /** Subclasses of `Card`, by ChatMessage subtype. */
  cards: Record<string, Class>;
  rolls: Class[];
  requests: RequestList;
  settings: Pick<Setting, "register">[];
  statuses: Status[];
  /** Becomes `game.system.api[id]`. */
  api: object;
  /** Loads and opens the GM's screen. */
  screen: () => Promise<unknown>;
  /** Loads what turns its documents into text and back. */
  transfer?: () => Promise<Transfer>;
  /** The words that start its slash command, in lower case. */
  commandWords: string[];
  habits: () => Promise<Habits>;
  /** Loads each kind of roll for the self-check to make and undo. */
  rollTrials: () => Promise<RollTrial[]>;
  /** Whatever else the game does in `init`, such as listening to hooks. */
  init?: () => void;
}
