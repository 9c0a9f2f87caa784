import { t } from "../core/i18n.ts";
import { SYSTEM_ID } from "../core/system.ts";
import { valueAt } from "../lib/objects.ts";

/** What is needed of an actor, an item or a scene. */
interface Made {
  readonly id: string | null;
  readonly flags: object;
  readonly apps: Record<string, { close(): unknown }>;
  delete(): Promise<unknown>;
}

interface Maker {
  create(data: never, options: { keepId: true }): Promise<unknown>;
}

/** A document holds its own id in this flag, so that a copy of it is never taken for ours. */
const MARK = "selfCheck";

/** Makes temporary documents, and removes them and nothing else. */
export class Scratch {
  readonly #made = new Set<unknown>();

  actor(data: object): Promise<Actor> {
    return this.#create(Actor.implementation, data);
  }

  item(data: object): Promise<Item> {
    return this.#create(Item.implementation, data);
  }

  scene(data: object): Promise<Scene> {
    return this.#create(Scene.implementation, { ...data, active: false, navigation: false });
  }

  /** Also removes what an interrupted run left behind. One failure does not stop the rest. Returns the failures. */
  async clear(): Promise<unknown[]> {
    const actors = this.#oursAmong(game.actors.contents);
    const cards = game.messages.filter(({ speaker }) => actors.some(({ id }) => id === speaker.actor));
    const others = this.#oursAmong([...game.scenes.contents, ...game.items.contents]);
    // Cards are known by their speakers, so the actors go last.
    const failures: unknown[] = [];
    for (const document of [...cards, ...others, ...actors] as Made[])
      await remove(document).catch((error: unknown) => failures.push(error));
    return failures;
  }

  async #create<Created>(maker: Maker, data: object): Promise<Created> {
    const _id = foundry.utils.randomID();
    const marked = {
      name: t("FAF.SelfCheck.title"),
      ...structuredClone(data),
      _id,
      flags: { [SYSTEM_ID]: { [MARK]: _id } },
    };
    const created = await maker.create(marked as never, { keepId: true });
    if (!created) throw new Error(t("FAF.SelfCheck.notCreated"));
    this.#made.add(created);
    return created as Created;
  }

  #oursAmong(documents: unknown[]): Made[] {
    return (documents as Made[]).filter((document) => this.#made.has(document) || isMarked(document));
  }
}

export function isMarked({ id, flags }: Pick<Made, "id" | "flags">): boolean {
  return valueAt(flags, `${SYSTEM_ID}.${MARK}`) === id;
}

async function remove(document: Made): Promise<void> {
  try {
    for (const window of Object.values(document.apps)) await window.close();
  } finally {
    await document.delete();
  }
}
