/** Fetches and compiles templates. Both are a large part of a page's start, so each is done sparingly. */
import Handlebars from "handlebars";
import { TEMPLATES_PATH } from "../shared/protocol.ts";

export type Template = Handlebars.TemplateDelegate;
type Sources = Record<string, string | undefined>;

let release: () => void;
const afterSetup = new Promise<void>((resolve) => (release = resolve));
let batch: { paths: string[]; sources: Promise<Sources> } | undefined;

/** What a system asks for in `init` arrives only after the old messages have begun to be drawn. */
export function releaseTemplates(): void {
  release();
}

export async function fetchTemplate(path: string): Promise<Template> {
  if (!/\.(hbs|html)$/.test(path)) throw new Error(`The template ${path} must end in .hbs or .html`);
  batch ??= { paths: [], sources: afterSetup.then(fetchBatch) };
  batch.paths.push(path);
  const source = (await batch.sources)[path];
  if (source === undefined) throw new Error(`The template ${path} does not exist`);
  let template: Template | undefined;
  return (context, options) => (template ??= compile(source))(context, options);
}

async function fetchBatch(): Promise<Sources> {
  const query = new URLSearchParams(batch?.paths.map((path) => ["path", path]));
  batch = undefined;
  return (await (await fetch(`${TEMPLATES_PATH}?${query.toString()}`)).json()) as Sources;
}

/** A tab keeps the result for its next page. */
function compile(source: string): Template {
  let code = sessionStorage.getItem(source);
  if (code === null) {
    code = Handlebars.precompile(source, { preventIndent: true }) as string;
    sessionStorage.setItem(source, code);
  }
  return Handlebars.template((new Function(`return ${code}`) as () => TemplateSpecification)());
}
