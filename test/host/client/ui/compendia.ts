import type { CompendiumCollection } from "../../core/documents/compendium.ts";
import { game } from "../../core/game.ts";
import { Hooks } from "../../core/hooks.ts";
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

function packRow(pack: CompendiumCollection): HTMLElement {
  const glyph = icon(ICONS[pack.documentName] ?? "fa-book-open");
  const open = button({ class: "entry-name", onclick: () => openPack(pack) }, glyph, pack.title);
  return h("li", { class: "directory-item", "data-pack": pack.collection }, open);
}

/** Every pack that the user may see, whatever its language, in the manifest's folders. */
export function createPackList(): Panel {
  return new Panel("compendium", [], (panel) => {
    const packs = game.packs.filter(({ visible }) => visible);
    const folders = (game.system.packFolders ?? []) as { name: string; packs: string[] }[];
    const homeOf = ({ metadata }: CompendiumCollection): unknown =>
      folders.find((folder) => folder.packs.includes(metadata.name));
    const rowsIn = (home?: object): HTMLElement[] =>
      packs.filter((pack) => homeOf(pack) === home).map(packRow);
    const branches = folders.map((folder) =>
      h(
        "li",
        { class: "folder" },
        h("header", { class: "folder-name" }, folder.name),
        h("ol", { class: "directory-list" }, ...rowsIn(folder)),
      ),
    );
    panel.element.replaceChildren(
      h("ol", { class: "directory-list" }, ...branches, ...rowsIn()),
      h("footer", { class: "directory-footer action-buttons" }),
    );
    Hooks.callAll("renderCompendiumDirectory", panel, panel.element, {}, {});
  });
}
