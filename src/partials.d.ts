declare module "virtual:partials" {
  /** The path of every `templates/<area>/parts/<name>.hbs`, by its alias `faf.<area>.<name>`. */
  const partials: Record<string, string>;
  export default partials;
}
