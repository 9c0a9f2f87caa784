import { phrase, say, type Phrase, type PhraseData } from "./i18n.ts";

/** A "no" that the user is meant to read. It keeps its phrase so that it can cross to another client. */
export class Refusal extends Error {
  readonly phrase: Phrase;

  constructor(key: string, data?: PhraseData) {
    super(say(phrase(key, data)));
    this.phrase = phrase(key, data);
  }
}

/** Runs what a user asked for. A refusal is shown to them; any other error is a bug, and is thrown on. */
export async function attempt<Result>(action: () => Result): Promise<Awaited<Result> | undefined> {
  try {
    return await action();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    notify("warn", error.message);
    return undefined;
  }
}

/** What a caught error says, for a refusal that passes it on. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Notifications take HTML, and ours name things that users wrote. */
export function notify(level: "info" | "warn" | "error", text: string): void {
  ui.notifications[level](foundry.utils.escapeHTML(text));
}
