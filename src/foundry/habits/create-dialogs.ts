import { playedRulesets } from "../games.ts";

type Creatable = new (...args: never[]) => object;
type CreateDialog = (...args: (object | undefined)[]) => Promise<unknown>;

/** Foundry's Create Actor and Create Item list only the types of the games that this world plays. */
export function limitCreateDialogs(): void {
  Object.assign(CONFIG.Actor, { documentClass: listingOnly(CONFIG.Actor.documentClass, "actors") });
  Object.assign(CONFIG.Item, { documentClass: listingOnly(CONFIG.Item.documentClass, "items") });
}

function listingOnly(DocumentClass: unknown, kind: "actors" | "items"): unknown {
  return class SystemDocument extends (DocumentClass as Creatable & { createDialog: CreateDialog }) {
    static override createDialog(...args: Parameters<CreateDialog>): Promise<unknown> {
      const [data, createOptions, options, ...rest] = args;
      const types = playedRulesets().flatMap((ruleset) => Object.keys(ruleset[kind]));
      return super.createDialog(data, createOptions, { types, ...options }, ...rest);
    }
  };
}
