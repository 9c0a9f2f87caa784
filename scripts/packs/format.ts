/** The shapes of the files in packs/. docs/development.md describes them for authors. */
import { readFileSync } from "node:fs";
import path from "node:path";
import * as v from "valibot";
import { parse, YAMLError } from "yaml";
import { hasIcon } from "../art/draw.ts";
import { UserError } from "../lib/command.ts";
import { ROOT } from "../lib/paths.ts";

const Wording = v.pipe(v.string(), v.trim(), v.nonEmpty("is empty"));

export const Text = v.strictObject(
  { en: v.pipe(Wording, v.regex(/^\P{Script=Cyrillic}*$/u, "has Russian letters")), ru: Wording },
  "text needs en and ru, and nothing else (inside { }, quote text that has a comma)",
);

export const Icon = v.pipe(
  v.string(),
  v.check(hasIcon, ({ input }) => `game-icons has no icon named "${input}"`),
);

const Slug = v.pipe(
  v.string(),
  v.regex(/^[a-z0-9]+(-[a-z0-9]+)*$/, "a slug is lower-case words joined by hyphens"),
);

const Data = v.record(v.string(), v.unknown());

const common = { name: Text, icon: v.optional(Icon) };

export const ItemEntry = v.strictObject({ ...common, type: v.string(), system: v.optional(Data, {}) });

/** An item of an actor: another pack's entry, a changed copy of one, or an item written in place. */
const HeldItem = v.union([
  v.pipe(
    v.string(),
    v.transform((from) => ({ from })),
  ),
  v.looseObject({ slug: v.optional(Slug), from: v.optional(v.string()) }),
]);

export const ActorEntry = v.strictObject({
  ...ItemEntry.entries,
  /** An NPC who is one person, and not a pattern for many. */
  linked: v.optional(v.literal(true)),
  items: v.optional(v.array(HeldItem), []),
});

export const JournalEntry = v.strictObject({
  ...common,
  pages: v.record(Slug, v.strictObject({ name: Text, text: Text })),
});

export const FolderFile = v.strictObject({ name: Text, defaults: v.optional(Data, {}) });

export const PackFile = v.strictObject({
  type: v.picklist(["Actor", "Item", "JournalEntry"]),
  label: Text,
  gmOnly: v.optional(v.boolean(), false),
  defaults: v.optional(Data, {}),
});

export const EntriesFile = v.record(Slug, Data);

export function check<Schema extends v.GenericSchema>(schema: Schema, data: unknown): v.InferOutput<Schema> {
  const result = v.safeParse(schema, data);
  if (result.success) return result.output;
  const reasons = result.issues.map((issue) =>
    [v.getDotPath(issue), issue.message].filter(Boolean).join(": "),
  );
  throw new UserError(reasons.join("; "));
}

export function readYaml<Schema extends v.GenericSchema>(
  file: string,
  schema: Schema,
): v.InferOutput<Schema> {
  return at(path.relative(ROOT, file), () =>
    check(schema, parse(readFileSync(file, "utf8"), { merge: true })),
  );
}

/** Says where an author's mistake is. */
export function at<Result>(place: string, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    if (error instanceof UserError || error instanceof YAMLError)
      throw new UserError(`${place}: ${error.message}`);
    throw error;
  }
}
