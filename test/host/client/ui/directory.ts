import type { Actor } from "../../core/documents/actor.ts";
import type { DocumentCollection } from "../../core/documents/collections.ts";
import type { Item } from "../../core/documents/item.ts";
import { fromUuid } from "../../core/documents/uuid.ts";
import { game } from "../../core/game.ts";
import { Hooks } from "../../core/hooks.ts";
import { acceptDrops, button, h, icon, iconButton } from "../dom.ts";
import { confirmDeletion, editOwnership } from "./document-dialogs.ts";
import { type Entry, entryTree } from "./entry-tree.ts";
import { changesOf, Panel } from "./panel.ts";

/** A directory is not drawn again for an update that changes nothing in its list. */
const RENDER_UPDATE_KEYS = ["name", "img", "ownership", "sort", "folder"];

function entryOf(document: Actor | Item): Entry {
  const { id, uuid, name, img } = document;
  const tools = [
    iconButton("Configure Ownership", "fa-user-lock", { onclick: () => editOwnership(document) }),
    iconButton("Delete", "fa-trash", { onclick: () => confirmDeletion(document) }),
  ];
  return { id, uuid, name, img, folderId: document._source.folder, tools: game.user.isGM ? tools : [] };
}

export function createDirectory(
  id: string,
  collection: DocumentCollection<Actor> | DocumentCollection<Item>,
): Panel {
  const { documentName } = collection;
  const directory = new Panel(
    id,
    [`create${documentName}`, `delete${documentName}`, ...changesOf("Folder")],
    (panel) => {
      const onclick = (): unknown => collection.documentClass.createDialog();
      const create =
        game.user.isGM &&
        button({ class: "create-entry", onclick }, icon("fa-plus"), `Create ${documentName}`);
      const entries = collection.contents.filter(({ visible }) => visible).map(entryOf);
      const folders = game.folders.filter(({ type }) => type === documentName);
      panel.element.replaceChildren(
        h(
          "header",
          { class: "directory-header" },
          h("div", { class: "header-actions action-buttons" }, create),
        ),
        entryTree(documentName, entries, folders),
        h("footer", { class: "directory-footer action-buttons" }),
      );
      Hooks.callAll(
        `render${documentName}Directory`,
        panel,
        panel.element,
        {},
        { parts: ["header", "directory", "footer"] },
      );
    },
  );
  Hooks.on(`update${documentName}`, (_document: unknown, changes: object) => {
    if (RENDER_UPDATE_KEYS.some((key) => key in changes)) void directory.render();
  });
  acceptDrops(directory.element, async ({ type, uuid }) => {
    const dropped = type === documentName && game.user.isGM ? await fromUuid(uuid) : null;
    if (dropped?.pack)
      await collection.documentClass.create(collection.fromCompendium(dropped, { clearFolder: true }));
  });
  return directory;
}
