// Which way imports may run in src/. docs/architecture.md gives the reasons.
import { builtinModules } from "node:module";

const IMPORT = ":matches(ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration)";

/** `no-restricted-imports` does not see `import()`, so the specifier is matched as syntax. */
function forbid(specifier, message) {
  const pattern = specifier.source.replaceAll("\\/", "\\x2F");
  return { selector: `${IMPORT} > Literal.source[value=/${pattern}/]`, message };
}

function within(folders, ...restrictions) {
  const everywhere = forbid(
    new RegExp(`^node:|^(${builtinModules.join("|")})$|^(\\.\\./)+(test|scripts)/`),
    "src/ runs in Foundry, and imports nothing from Node, test/ or scripts/.",
  );
  return {
    files: folders.map((folder) => `${folder}/**/*.ts`),
    rules: { "no-restricted-syntax": ["error", everywhere, ...restrictions] },
  };
}

export const boundaries = [
  within(["src"]),
  within(["src/fate"], forbid(/^(\.\.\/)+mafia\//, "The games never import each other.")),
  within(["src/mafia"], forbid(/^(\.\.\/)+fate\//, "The games never import each other.")),
  within(
    ["src/foundry", "src/commands"],
    forbid(/^(\.\.\/)+(fate|mafia)\//, "Shared code imports neither game."),
  ),
  within(
    ["src/text"],
    forbid(/^(\.\.\/)+(fate|mafia|foundry|commands)\//, "text/ knows neither the games nor Foundry."),
  ),
  within(["src/*/rules"], forbid(/^(?!\.\/)/, "rules/ imports only rules.")),
];
