import { fileURLToPath } from "node:url";
import ts from "typescript";

/**
 * Runs in a page, and lists every member that a system can reach, as paths such as `game.i18n.format`
 * or `foundry.dice.Roll.prototype.evaluate`. Members whose names start with `host` are the host's own.
 */
export function listSurface(): string[] {
  type Holder = Record<string, unknown>;
  const builtIn = [Object, Function, EventTarget, HTMLElement].flatMap((type) => [type, type.prototype]);
  const isOwnBusiness = /^(host[A-Z].*|constructor|prototype|length|name)$/;
  const isData =
    /^game\.(system|modules|collections|i18n\.\w+|settings\.\w+|keybindings\.\w+|user\.\w+)$|\.(DEFAULT_OPTIONS|dataModels|typeLabels|sheetClasses|events|documentClass|schema|implementation|element|instances|statusEffects|modes|rollModes|viewed)$|^CONFIG\.Dice\.\w+$/;
  const paths: string[] = [];

  function visit(path: string, value: unknown): void {
    const isClass = typeof value === "function" && /^class\b/.test(String(value));
    if (isData.test(path) || Array.isArray(value) || !(isClass || (value && typeof value === "object")))
      return;
    if (isClass) visit(`${path}.prototype`, (value as { prototype: object }).prototype);
    const listed = new Set<string>();
    for (let holder = value; holder && !builtIn.includes(holder); holder = Object.getPrototypeOf(holder)) {
      for (const [key, { value: member }] of Object.entries(Object.getOwnPropertyDescriptors(holder))) {
        if (isOwnBusiness.test(key) || listed.has(key)) continue;
        listed.add(key);
        paths.push(`${path}.${key}`);
        if (!path.endsWith(".prototype")) visit(`${path}.${key}`, member);
      }
    }
  }

  for (const root of ["foundry", "game", "CONFIG", "ui", "canvas"]) visit(root, (globalThis as Holder)[root]);
  return paths;
}

/** Tells whether the installed foundry-vtt-types declare the member at a path. */
export function loadTypings(): (path: string) => boolean {
  const entry = fileURLToPath(new URL("../../../src/foundry.d.ts", import.meta.url));
  const program = ts.createProgram([entry], {
    target: ts.ScriptTarget.ES2023,
    module: ts.ModuleKind.ESNext,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    types: ["@league-of-foundry-developers/foundry-vtt-types"],
    strict: true,
  });
  const checker = program.getTypeChecker();
  const memberOf = (holder: ts.Symbol, key: string): ts.Symbol | undefined => {
    const type = checker.getNonNullableType(checker.getTypeOfSymbol(holder));
    const variants = type.isUnion() ? type.types : [type];
    return variants.map((variant) => checker.getPropertyOfType(variant, key)).find(Boolean);
  };
  return (path) => {
    const [root = "", ...keys] = path.split(".");
    const start = checker.resolveName(root, undefined, ts.SymbolFlags.Value | ts.SymbolFlags.Alias, false);
    return keys.reduce((holder, key) => holder && memberOf(holder, key), start) !== undefined;
  };
}
