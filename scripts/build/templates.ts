import Handlebars from "handlebars";

/**
 * Writes each `{{name}}` as `{{this.name}}`, and `{{@index}}` as `{{@this.index}}`. Handlebars takes a bare name for a
 * helper if there is one, and any module may register `min` or `path`. Block parameters already outrank helpers.
 */
export function qualifyNames(template: string): string {
  const finder = new BareNames();
  finder.accept(Handlebars.parseWithoutProcessing(template));
  const lines = template.split(/(?<=\n)/);
  // From the end, so that an insertion moves nothing that is still to be changed.
  for (const { loc, data } of finder.found.toReversed()) {
    const [line, column] = [loc.start.line - 1, loc.start.column + (data ? "@".length : 0)];
    const text = lines[line] ?? "";
    lines[line] = `${text.slice(0, column)}this.${text.slice(column)}`;
  }
  return lines.join("");
}

class BareNames extends Handlebars.Visitor {
  readonly found: hbs.AST.PathExpression[] = [];
  #blockParams: string[] = [];

  override Program(program: hbs.AST.Program): void {
    const outer = this.#blockParams;
    this.#blockParams = outer.concat((program.blockParams as string[] | undefined) ?? []);
    super.Program(program);
    this.#blockParams = outer;
  }

  override MustacheStatement({ path, params, hash }: hbs.AST.MustacheStatement): void {
    if (!("parts" in path) || params.length > 0 || (hash as unknown)) return;
    const name = path.original.replace(/^@/, "");
    if (name === path.parts[0] && !this.#blockParams.includes(name)) this.found.push(path);
  }
}
