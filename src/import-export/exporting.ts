import { bySort, hasAccess, owns } from "../core/documents.ts";
import { language } from "../core/i18n.ts";
import { Refusal } from "../core/refusal.ts";
import { formFor, loadGameForms, type GameForms } from "./games.ts";
import { fieldsOf, sheet, type Form, type Sheet, type Values } from "./text/forms/form.ts";
import { postOf } from "./text/forms/write-sheet.ts";
import { htmlOf, paragraphsOf } from "./text/html.ts";
import { block, FORMATS, isFormat, type Block, type Format, type Post } from "./text/posts/post.ts";
import { writePost } from "./text/posts/write-post.ts";

export interface ExportOptions {
  /** Adds the secrets that this user knows. A post is public, so by default it has none. */
  secrets?: boolean;
}

export async function exportDocument(
  subject: unknown,
  format: unknown,
  options?: ExportOptions,
): Promise<string> {
  const chosen = requireFormat(format);
  if (!(subject instanceof Actor || subject instanceof Item))
    throw new Refusal("FAF.Transfer.Refusal.noDocument");
  return writePost(await postOfDocument(subject, options), chosen);
}

export function requireFormat(format: unknown): Format {
  if (isFormat(format)) return format;
  throw new Refusal("FAF.Transfer.Refusal.format", { format: String(format), formats: FORMATS.join(", ") });
}

/** A character's tracks and consequences, as one entry of a list. It is empty if this user may not see the sheet. */
export async function stateOf(actor: Actor): Promise<Post> {
  const [form, gameForms] = formFor(actor.type, await loadGameForms()) ?? [];
  if (!form || !gameForms || !actor.testUserPermission(game.user, "OBSERVER")) return [];
  const fields = form.fields.filter(({ codec }) => codec.short);
  const [, , ...tracks] = postOf(
    sheetOf(actor, form, gameForms, false),
    { ...form, fields, sections: [] },
    language(),
  );
  const harm = form.sections.find(({ list }) => list?.roles.includes("consequence"))?.list?.form;
  const borne = bySort(actor.items.contents).flatMap((item) => {
    if (!harm || item.type !== harm.type || gameForms.secrecyOf?.(item) !== "open") return [];
    const severity = String(sheetOf(item, harm, gameForms, false).values[harm.tag?.path ?? ""]);
    return block("detail", item.name, harm.tag?.terms[severity]?.[language()]);
  });
  return [
    { role: "item", runs: [{ text: actor.name, strong: true }] },
    ...tracks.map(({ runs }): Block => ({ role: "detail", runs })),
    ...borne,
  ];
}

export async function postOfDocument(
  subject: Actor | Item,
  { secrets = false }: ExportOptions = {},
): Promise<Post> {
  const [form, gameForms] = formFor(subject.type, await loadGameForms()) ?? [];
  if (!form || !gameForms) throw new Refusal("FAF.Refusal.wrongType", { name: subject.name });
  const isUnknown = subject instanceof Item && gameForms.secrecyOf?.(subject) === "unknown";
  if (isUnknown || !hasAccess(game.user, subject, "LIMITED"))
    throw new Refusal("FAF.Transfer.Refusal.unseen");
  if (!hasAccess(game.user, subject, "OBSERVER")) return [block("title", subject.name)];

  const all = subject instanceof Actor ? bySort(subject.items.contents) : await gameForms.partsOf?.(subject);
  const isShown = (item: Item): boolean =>
    ["open", secrets && "known"].includes(gameForms.secrecyOf?.(item) ?? "open");
  const items = form.sections.flatMap(({ list }) =>
    list
      ? (all ?? [])
          .filter((item) => item.type === list.form.type && isShown(item))
          .map((item) => sheetOf(item, list.form, gameForms, secrets))
      : [],
  );
  return postOf({ ...sheetOf(subject, form, gameForms, secrets), items }, form, language());
}

function sheetOf(subject: Actor | Item, form: Form, gameForms: GameForms, secrets: boolean): Sheet {
  const read = (path: string): unknown => foundry.utils.getProperty(subject.system, path);
  const values: Values = Object.fromEntries(fieldsOf(form).map(({ path }) => [path, read(path)]));
  const keepSecret = (): boolean => secrets && owns(game.user, subject);
  for (const { prose, secret = false } of [{ prose: form.prose, secret: false }, ...form.sections]) {
    if (prose && (!secret || (secrets && game.user.isGM)))
      values[prose] = htmlOf(paragraphsOf(read(prose) as string, { keepSecret }));
  }
  const summary = subject instanceof Item ? gameForms.summaryOf?.(subject) : undefined;
  const stored = { ...sheet(subject.type, subject.name, values), summary };
  return { ...stored, values: gameForms.asPlayed?.(stored) ?? values };
}
