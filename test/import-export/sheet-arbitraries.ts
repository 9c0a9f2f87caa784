/** Any sheet that a form can describe, with names and texts made of what markup and our own layout are made of. */
import fc from "fast-check";
import { STUNT_EFFECTS } from "../../src/fate/rules/stunts.ts";
import * as fate from "../../src/fate/rules/terms.ts";
import { stressOf } from "../../src/fate/import-export/stress.ts";
import * as mafia from "../../src/mafia/rules/terms.ts";
import { fieldsOf, type Field, type Form, type Sheet } from "../../src/import-export/text/forms/form.ts";
import { htmlOf } from "../../src/import-export/text/html.ts";

const PIECES = [
  ..."[]<>*_`~#|\\&{}():;,.-+=!«»\"'•◦↳·—",
  ...[
    "[b]",
    "[/b]",
    "[quote]",
    "[/quote]",
    "[/u][/b]",
    "[*]",
    "[url=x]",
    "<b>",
    "</p>",
    "<script>",
    "**",
    "&amp;",
    "&#91;",
    "$&",
  ],
  ...[
    " · ",
    "=== ",
    " ===",
    "--- ",
    "> ",
    "1. ",
    "- ",
    "## ",
    " ",
    " ",
    "Мира",
    "ёж",
    "Sal",
    "🎲",
    "{heat +1}",
  ],
  ...["Аспекты", "Проблема: ", "Заметки", "Хитрый +3", "Скрыто: да", "10+: ", "Rating: 1", "2d6"],
];
const oneOf = <Value>(values: readonly Value[]) => fc.constantFrom(...values);
const line = fc
  .array(oneOf(PIECES), { minLength: 1, maxLength: 6 })
  .map((pieces) => pieces.join("").replace(/ +/g, " ").trim())
  .filter(Boolean);
const lines = fc.array(line, { maxLength: 2 });
const small = fc.integer({ min: -9, max: 9 });
const record = <Shape>(shape: { [Key in keyof Shape]: fc.Arbitrary<Shape[Key]> }) =>
  fc.record(shape, { noNullPrototype: true });
const few = <Value>(entry: fc.Arbitrary<Value>) => fc.array(entry, { maxLength: 2 });
const keyed = <Value>(entry: fc.Arbitrary<Value>) =>
  few(entry).map((entries) =>
    Object.fromEntries(entries.map((each, index) => [`imported0000000${index}`, each])),
  );
const track = (max: fc.Arbitrary<number>) =>
  max.chain((length) => record({ value: fc.nat(length), max: fc.constant(length) }));
const reference = { uuid: fc.constant(null), name: line };
const effects = few(
  record({
    kind: oneOf(mafia.EFFECT_KINDS),
    amount: small,
    subject: oneOf(mafia.SUBJECTS),
    scope: oneOf(mafia.SCOPES),
  }),
);

/** By `type.path`, or else by the last word of the path. */
const SPECIAL: Record<string, fc.Arbitrary<unknown>> = {
  kind: oneOf(fate.ASPECT_KINDS),
  severity: oneOf(fate.SEVERITIES),
  effect: oneOf(STUNT_EFFECTS),
  approach: oneOf([null, ...fate.APPROACHES]),
  action: oneOf([null, ...fate.ACTIONS]),
  otherAction: oneOf([null, ...fate.ACTIONS]),
  ratedBy: oneOf(["approaches", "knacks"]),
  stress: fc.array(fc.boolean(), { maxLength: 12 }).map(stressOf),
  advancements: few(
    record({
      reason: line,
      step: fc.integer({ min: 1, max: 5 }),
      milestone: oneOf([null, "minor", "major"]),
      spent: fc.boolean(),
    }),
  ),
  "fateCharacter.status": oneOf(fate.STATUSES),
  "fateNpc.status": oneOf(fate.STATUSES),
  status: oneOf(mafia.STATUSES),
  heat: track(fc.constant(5)),
  xp: track(fc.constant(5)),
  "mafiaCharacter.wounds": track(fc.integer({ min: 1, max: 10 })),
  "mafiaNpc.wounds": track(fc.integer({ min: 1, max: 10 })),
  rank: oneOf(mafia.RANKS),
  roll: oneOf(mafia.ROLL_KINDS),
  stat: oneOf(mafia.STATS),
  effects,
  options: few(record({ text: line, effects })),
  formerNames: few(line),
  moves: few(record(reference)),
  members: few(record({ ...reference, mayDraw: fc.boolean() })),
  modifiers: keyed(record({ source: line, amount: small, scope: oneOf(mafia.SCOPES) })),
  debts: keyed(
    record({
      party: record(reference),
      role: oneOf(["creditor", "debtor"]),
      count: fc.nat(2),
      favours: fc.nat(3),
      disputed: fc.boolean(),
    }),
  ),
};

function valueOf(type: string, { path, codec: { initial, range } }: Field): fc.Arbitrary<unknown> {
  const given =
    SPECIAL[`${type}.${path}`] ??
    SPECIAL[path.split(".").at(-1)!] ??
    (range
      ? fc.integer(range)
      : typeof initial === "boolean"
        ? fc.boolean()
        : lines.map((each) => each.join("\n")));
  return fc.oneof(fc.constant(initial), given);
}

const SUMMARIES = [
  "Благодаря аспекту «[b]» я получаю +3, когда хитро атакую ночью.",
  "Twice per episode I can fly.",
];

export function anySheet(form: Form): fc.Arbitrary<Sheet> {
  const fields = fieldsOf(form).map((field) => [field.path, valueOf(form.type, field)] as const);
  const prose = [form, ...form.sections].flatMap(({ prose: path }) =>
    path ? [[path, lines.map(htmlOf)] as const] : [],
  );
  const lists = form.sections.flatMap(({ list }) => (list ? [few(anySheet(list.form))] : []));
  return record({
    type: fc.constant(form.type),
    name: line,
    values: record(Object.fromEntries([...fields, ...prose])),
    items: fc.tuple(...lists).map((each) => each.flat()),
    summary: oneOf(form.type === "stunt" ? [undefined, ...SUMMARIES] : [undefined]),
  });
}
