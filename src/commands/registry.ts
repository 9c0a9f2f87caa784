import type { GenericSchema } from "valibot";
import type { Changes } from "./changes.ts";

export interface Handler {
  readonly name: string;
  readonly shape: GenericSchema;
  plan(payload: unknown, sender: User, changes: Changes): Promise<void>;
}

/** Loads a module that exports requests and nothing else. */
export type RequestList = () => Promise<Record<string, Handler>>;

export const requestLists: RequestList[] = [];

export async function findHandler(name: string): Promise<Handler | undefined> {
  const lists = await Promise.all(requestLists.map((load) => load()));
  return lists.flatMap((list) => Object.values(list)).find((handler) => handler.name === name);
}
