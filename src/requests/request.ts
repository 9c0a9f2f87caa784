import * as v from "valibot";
import { valueAt } from "../lib/objects.ts";
import type { Changes } from "./changes.ts";
import { requireShape } from "./payload.ts";
import { send } from "./send.ts";
import type { Handler } from "./writer.ts";

type Shape<Entries extends v.ObjectEntries> = v.StrictObjectSchema<Entries, undefined>;

export interface PlanContext<Payload> {
  /** Has the declared shape, and is otherwise only a claim. */
  payload: Payload;
  /** Who asked, according to the server. */
  sender: User;
  changes: Changes;
}

interface Definition<Entries extends v.ObjectEntries> {
  name: string;
  payload: Entries;
  /** Runs on the writer, one request at a time. Reads documents, then records changes or throws a `Refusal`. */
  plan(context: PlanContext<v.InferOutput<Shape<Entries>>>): void | Promise<void>;
}

export interface Request<Payload> extends Handler {
  /** Resolves, once the writes have landed, to the first card posted or amended. Rejects with a `Refusal`. */
  send(payload: Payload): Promise<ChatMessage | null>;
}

const rollListeners = new Set<(card: ChatMessage) => void>();

/** Calls the listener with each card that has taken dice thrown in this page, whoever its author is. */
export function onRolled(listener: (card: ChatMessage) => void): void {
  rollListeners.add(listener);
}

export function defineRequest<const Entries extends v.ObjectEntries>(
  definition: Definition<Entries>,
): Request<v.InferInput<Shape<Entries>>> {
  const shape = v.strictObject(definition.payload);
  return {
    name: definition.name,
    shape,
    async send(payload) {
      const card = await send(definition.name, payload);
      if (card && valueAt(payload, "dice")) for (const listener of rollListeners) listener(card);
      return card;
    },
    plan: async (payload, sender, changes) =>
      definition.plan({ payload: requireShape(shape, payload), sender, changes }),
  };
}
