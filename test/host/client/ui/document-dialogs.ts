import { configOf } from "../../core/config.ts";
import type { Document } from "../../core/documents/document.ts";
import { game } from "../../core/game.ts";
import { asData, type Data } from "../../shared/data.ts";
import { OWNERSHIP, ownershipLevel } from "../../shared/permissions.ts";
import { DialogV2 } from "../apps/dialog.ts";
import { h } from "../dom.ts";

function ask(title: string, label: string, ...fields: HTMLElement[]): Promise<Data | null> {
  const config = { window: { title }, classes: ["host-window"], position: { width: 360 }, ok: { label } };
  return DialogV2.input({ ...config, content: h("div", {}, ...fields) }) as Promise<Data | null>;
}

function field(label: string, control: HTMLElement): HTMLElement {
  control.ariaLabel = label;
  return h("label", { class: "form-group" }, h("span", {}, label), control);
}

export async function createDialog(
  type: typeof Document,
  data: Data,
  options: Data,
  dialog: Data,
): Promise<unknown> {
  const { documentName } = type;
  const labelOf = (subtype: string): string =>
    game.i18n.localize(configOf(documentName).typeLabels[subtype] ?? subtype);
  const wanted = (dialog.types as string[] | undefined) ?? type.TYPES;
  if (wanted.length === 0) throw new Error("The array of sub-types to restrict to must not be empty");
  const subtypes = type.TYPES.filter((subtype) => subtype !== "base" && wanted.includes(subtype));
  const choices = subtypes.map((value) =>
    h("option", { value, selected: value === data.type }, labelOf(value)),
  );
  const name = field("Name", h("input", { type: "text", name: "name", autofocus: true }));
  const answer = await ask(
    `Create ${documentName}`,
    "Create",
    name,
    field("Type", h("select", { name: "type" }, ...choices)),
  );
  if (!answer) return null;
  const named = { ...data, ...answer, name: String(answer.name).trim() || labelOf(String(answer.type)) };
  return type.create(named, { renderSheet: true, ...options });
}

export async function editOwnership(document: Document): Promise<void> {
  const levels = Object.entries(OWNERSHIP).filter(([, level]) => level >= OWNERSHIP.NONE);
  const rows = game.users.players.map(({ id, name }) => {
    const current = ownershipLevel(document._source, id);
    const choices = levels.map(([label, value]) =>
      h("option", { value, selected: value === current }, label.charAt(0) + label.slice(1).toLowerCase()),
    );
    return field(name, h("select", { name: id, "data-dtype": "Number" }, ...choices));
  });
  const ownership = await ask(`Ownership: ${document.name}`, "Save Changes", ...rows);
  if (ownership) await document.update({ ownership: asData(ownership) });
}

export async function confirmDeletion(document: Document): Promise<void> {
  const content = h("div", {}, h("p", {}, `Delete ${document.name}? This cannot be undone.`));
  const window = { title: `Delete ${document.documentName}` };
  if (await DialogV2.confirm({ window, classes: ["host-window"], content })) await document.delete();
}
