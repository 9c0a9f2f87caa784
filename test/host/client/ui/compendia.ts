import type { CompendiumCollection } from "../../core/documents/compendium.ts";
import { game } from "../../core/game.ts";
import type { Data } from "../../shared/data.ts";
import { ApplicationV2 } from "../apps/application.ts";
import { instances } from "../apps/window-stack.ts";
import { button, h, icon } from "../dom.ts";
import { entryTree } from "./entry-tree.ts";
import { Panel } from "./panel.ts";

const ICONS: Record<string, string | undefined> = { Actor: "fa-user", Item: "fa-suitcase" };

class Compendium extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["host-window", "compendium"],
    window: { resizable: true },
    position: { left: 4, top: 84, width: 280, height: 760 },
  };

  protected override _renderHTML(): Promise<HTMLElement> {
    const pack = this.options.pack as CompendiumCollection;
    const entries = pack.index.map(({ _id, uuid, name, img, folder }) => {
      return {
        id: _id,
        uuid: String(uuid),
        name: String(name),
        img: img as string | undefined,
        folderId: folder,
      };
    });
    return Promise.resolve(entryTree(pack.documentName, entries, pack.folders.contents));
  }
}

function openPack(pack: CompendiumCollection): Promise<unknown> {
  const id = `compendium-${pack.metadata.name}`;
  return (instances.get(id) ?? new Compendium({ id, pack, window: { title: pack.title } })).render({
    force: true,
  });
}

export function createPackList(): Panel {
  return new Panel("compendium", [], ({ element }) => {
    const isForeign = ({ metadata }: CompendiumCollection): number =>
      Number(!metadata.name.endsWith(game.i18n.lang));
    const packs = game.packs.filter(({ visible }) => visible).sort((a, b) => isForeign(a) - isForeign(b));
    const rows = packs.map((pack) => {
      const attributes = { class: "entry-name", "data-pack": pack.collection, onclick: () => openPack(pack) };
      return h(
        "li",
        { class: "directory-item" },
        button(attributes, icon(ICONS[pack.documentName] ?? "fa-book-open"), pack.title),
      );
    });
    element.replaceChildren(h("ol", { class: "directory-list" }, ...rows));
  });
}
