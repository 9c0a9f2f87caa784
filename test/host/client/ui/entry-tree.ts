import type { Folder } from "../../core/documents/folder.ts";
import { fromUuid } from "../../core/documents/uuid.ts";
import { button, dragging, h, icon } from "../dom.ts";
import { openDocument } from "../text-editor.ts";

export interface Entry {
  id: string;
  uuid: string;
  name: string;
  img: string | undefined;
  folderId: unknown;
  tools?: HTMLElement[];
}

const byName = (a: { name: string }, b: { name: string }): number => a.name.localeCompare(b.name);

function entryRow({ id, uuid, name, img, tools = [] }: Entry, type: string): HTMLElement {
  const picture = img
    ? h("img", { src: img, alt: "", draggable: "false", loading: "lazy" })
    : icon("fa-book-open");
  const onclick = (): void => void fromUuid(uuid).then(openDocument);
  const open = button(
    { class: "entry-name", "data-uuid": uuid, onclick, ...dragging({ type, uuid }) },
    picture,
    name,
  );
  return h("li", { class: "directory-item", "data-entry-id": id }, open, ...tools);
}

/** The folders and entries of a directory or a pack. Both can be dragged, and an empty folder is left out. */
export function entryTree(
  type: string,
  entries: Entry[],
  folders: Folder[],
  parentId: string | null = null,
): HTMLElement {
  const branches = folders
    .filter((folder) => folder._source.folder === parentId)
    .sort(byName)
    .flatMap((folder) => {
      const contents = entryTree(type, entries, folders, folder.id);
      const onclick = (): void => void contents.toggleAttribute("hidden");
      const header = button(
        { class: "folder-name", onclick, ...dragging(folder.toDragData()) },
        icon("fa-folder-open"),
        folder.name,
      );
      return contents.children.length > 0 ? [h("li", { class: "folder" }, header, contents)] : [];
    });
  const homeOf = ({ folderId }: Entry): unknown =>
    folders.some(({ id }) => id === folderId) ? folderId : null;
  const rows = entries.filter((entry) => homeOf(entry) === parentId).sort(byName);
  return h("ol", { class: "directory-list" }, ...branches, ...rows.map((entry) => entryRow(entry, type)));
}
