/** The requests and the data models that the system registers, and the fields of each that can hold any text. */
import { readdirSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { type Data, isData } from "../../../scripts/lib/data.ts";
import { fromRoot } from "../../../scripts/lib/paths.ts";
import { type Field, loadRulesets, modelsOf } from "../../../scripts/schema/rulesets.ts";

/** As much of a Valibot schema as it takes to walk it. */
interface Shape {
  type: string;
  entries?: Record<string, Shape>;
  wrapped?: Shape;
  item?: Shape;
  items?: Shape[];
  options?: Shape[];
}

interface Request {
  name: string;
  shape: Shape;
}

/** A path has no indexes or ids: `lanes.task` stands for the task of any lane. */
export interface Registered {
  requests: string[];
  /** Each is a request's name, a space and a path. */
  payloadTexts: string[];
  /** Each is a type of actor, item or card, a space and a path in `system`. */
  storedTexts: string[];
}

export async function registered(): Promise<Registered> {
  const rulesets = await loadRulesets();
  const exported: Data = {};
  for (const file of readdirSync(fromRoot("src/requests")))
    Object.assign(exported, await import(pathToFileURL(fromRoot("src/requests", file)).href));
  const requests = [
    ...Object.values(exported).filter((each) => isData(each) && "shape" in each && "plan" in each),
    ...rulesets.flatMap((ruleset) => (ruleset as unknown as { requests: Request[] }).requests),
  ] as Request[];
  const models = Object.values(modelsOf(rulesets)).flatMap((byType) => Object.entries(byType));
  const named = (name: string, paths: string[][]) => [
    ...new Set(paths.map((path) => `${name} ${path.join(".")}`)),
  ];
  return {
    requests: requests.map(({ name }) => name).sort(),
    payloadTexts: requests.flatMap(({ name, shape }) =>
      named(name, textsInShape(shape, [exported.uuid, exported.dice])),
    ),
    storedTexts: models.flatMap(([type, { schema }]) => named(type, textsInField(schema))),
  };
}

function textsInShape(shape: Shape, notTexts: unknown[]): string[][] {
  if (notTexts.includes(shape) || shape.type === "picklist") return [];
  if (["string", "record", "unknown", "any"].includes(shape.type)) return [[]];
  const { entries = {}, wrapped, item, items = [], options = [] } = shape;
  return [
    ...[wrapped, item, ...items, ...options].flatMap((each) => (each ? textsInShape(each, notTexts) : [])),
    ...Object.entries(entries).flatMap(([key, each]) =>
      textsInShape(each, notTexts).map((path) => [key, ...path]),
    ),
  ];
}

/** A string that may be null is a UUID. Rich text is another class of field, which Foundry's server cleans. */
function textsInField(field: Field & { nullable?: boolean }): string[][] {
  if (field.element) return textsInField(field.element);
  if (field.constructor.name === "StringField") return field.choices || field.nullable ? [] : [[]];
  return Object.entries(field.fields ?? {}).flatMap(([key, each]) =>
    textsInField(each).map((path) => [key, ...path]),
  );
}
