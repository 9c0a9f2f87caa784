import type { Place } from "./core/card.ts";

declare global {
  /** Each game adds its data models to these, in a `documents.d.ts` of its own. */
  namespace FateAndFamily {
    /* eslint-disable @typescript-eslint/no-empty-object-type -- filled by declaration merging */
    interface Actors {}
    interface Items {}
    interface Cards {}
    /* eslint-enable @typescript-eslint/no-empty-object-type */
  }
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SystemNameConfig {
    name: "fate-and-family";
  }

  interface SystemConfig {
    Actor: { moduleSubtype: "ignore"; base: "ignore" };
    Item: { moduleSubtype: "ignore"; base: "ignore" };
  }

  /** Code that can run earlier than `ready` says so where it matters. */
  interface AssumeHookRan {
    ready: never;
  }

  interface DataModelConfig {
    Actor: FateAndFamily.Actors;
    Item: FateAndFamily.Items;
    ChatMessage: FateAndFamily.Cards;
  }

  interface FlagConfig {
    Actor: { "fate-and-family": { levelBeforeSharing: number | null } };
    Combat: { "fate-and-family": { episode: string; pass: string; acted: { round: number; ids: string[] } } };
    ChatMessage: { "fate-and-family": { place: Place } };
    User: {
      "fate-and-family": Record<
        "tab" | "application" | "journal" | "damagedJournal" | "outbox" | "turn",
        string
      > & {
        ownEpisodes: boolean;
      };
    };
  }

  namespace Hooks {
    interface HookConfig {
      diceSoNiceRollComplete: (messageId: string) => void;
      "fateAndFamily.roll": (card: ChatMessage) => void;
      "fateAndFamily.settled": (card: ChatMessage) => void;
      "fateAndFamily.incoming": (actor: Actor) => void;
    }
  }
}
