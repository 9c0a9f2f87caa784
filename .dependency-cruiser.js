// Which way imports may run in src/, types and import() included. docs/architecture.md gives the reasons.

const GAMES = "fate|mafia";

/** Each imports only from those before it. */
const LAYERS = ["lib", "core", "requests", "ui", "import-export", "self-check", "table", `(?:${GAMES})`];
const GAME_LAYERS = [
  "rules/",
  "data/",
  "requests/",
  "(?:api|api-scenes|rule-choice|hooks)\\.ts",
  "apps/",
  "import-export/",
  "self-check\\.ts",
  "index\\.ts",
];
const GAME = `^src/(table|${GAMES})/`;

const forbid = (name, from, to) => ({ name, severity: "error", from: { path: from }, to });
const above = (layers, index) => `(?:${layers.slice(index + 1).join("|")})`;

export default {
  forbidden: [
    forbid("no-cycles", "^src/", { circular: true }),
    forbid("no-missing-modules", "^src/", { couldNotResolve: true, pathNot: "^virtual:" }),
    forbid("nothing-from-node", "^src/", { dependencyTypes: ["core"] }),
    forbid("nothing-from-tests-or-scripts", "^src/", { path: "^(test|scripts)/" }),
    forbid("nothing-from-the-top", "^src/[^/]+/", { path: "^src/[^/]+$" }),
    ...LAYERS.slice(0, -1).map((layer, index) =>
      forbid("layers", `^src/${layer}/`, { path: `^src/${above(LAYERS, index)}/` }),
    ),
    ...GAME_LAYERS.slice(0, -1).map((layer, index) =>
      forbid("layers-of-a-game", GAME + layer, { path: GAME + above(GAME_LAYERS, index) }),
    ),
    forbid("games-apart", `^src/(${GAMES})/`, { path: `^src/(${GAMES})/`, pathNot: "^src/$1/" }),
    forbid("pure-rules", `${GAME}rules/`, { path: "^src/", pathNot: "^src/(lib|[^/]+/rules)/" }),
    forbid("pure-text", "^src/import-export/text/", {
      path: "^src/",
      pathNot: "^src/(lib|import-export/text)/",
    }),
    forbid("no-windows-in-models-or-plans", `${GAME}(data|requests)/`, {
      path: "^src/(ui|import-export|self-check)/",
    }),
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "types", "default"] },
  },
};
