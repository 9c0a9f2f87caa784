/** What a game supplies so that Foundry's usual ways of doing things work for it. Loaded on first use. */
export interface Habits {
  /** Reads the words after the slash command. Throws a `Refusal` that says what was expected. */
  readCommand(words: string[]): Command;
  /** What of this actor's can go on the hotbar. */
  shortcuts(actor: Actor): HotbarShortcut[];
  /** Does what a click on the sheet would. `what` is an item, or a shortcut's key. */
  use(actor: Actor, what: Item | string): Promise<unknown>;
  /** How the picker shows and filters an item. */
  describe(item: Item): ItemDescription;
  /** Sets up somewhere to start playing, given the ready characters that the GM took. */
  prepareOpening(characters: Actor[]): Promise<unknown>;
}

export interface Command {
  label: string;
  run(actor: Actor, options: { ask: boolean }): Promise<unknown>;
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
