const names = (text) => text.trim().split(/\s+/);

/** Globals that warn on Foundry 13 and 14 or are gone from 14. Each lives on under `foundry.*`. */
const DEPRECATED = names(`
  renderTemplate loadTemplates getTemplate TextEditor FilePicker ContextMenu DragDrop FormDataExtended SearchFilter
  Tabs Tour Actors Items Journal Messages Users Folders Macros CompendiumCollection DocumentSheetConfig Localization
  ChatLog CombatTracker ActorDirectory ItemDirectory Hotbar SceneControls ImagePopout Token KeyboardManager
  Application FormApplication DocumentSheet ActorSheet ItemSheet Dialog Die FateDie DiceTerm NumericTerm OperatorTerm
  SortingHelpers AudioHelper saveDataToFile readTextFromFile
  mergeObject getProperty setProperty hasProperty deepClone duplicate expandObject flattenObject diffObject isEmpty
  isNewerVersion randomID debounce $ jQuery
`).map((name) => ({ name, message: "Foundry has deprecated this global. Use its name under `foundry.*`." }));

const HOST = { name: "host", message: "The system never asks whether it runs on the test host." };

const CLAMP = { object: "Math", property: "clamp", message: "Math.clamp is Foundry's addition." };

const NODE = names("process Buffer global require setImmediate __dirname __filename").map((name) => ({
  name,
  message: "src/ runs in Foundry, which has nothing of Node.",
}));

const FOUNDRY = names(`
  foundry game ui canvas CONFIG CONST Hooks Handlebars Roll Actor Item ChatMessage User Folder Macro Scene Combat
  Combatant TokenDocument JournalEntry ActiveEffect fromUuid fromUuidSync getDocumentClass _loc _del _replace
`);

const OUTSIDE_WORLD = [...FOUNDRY, "window", "document", "globalThis"].map((name) => ({
  name,
  message: "lib/, rules/ and import-export/text/ are plain functions on plain data.",
}));

const NOT_IN_FOUNDRY = [...FOUNDRY, ...DEPRECATED.map(({ name }) => name)].map((name) => ({
  name,
  message: "Only src/ runs in Foundry. Import the host's own.",
}));

/** One compiler run checks all the code, and so knows both Node's globals and Foundry's everywhere. */
export const foundryGlobals = [
  {
    files: ["scripts/**/*.ts", "test/host/**/*.ts"],
    rules: {
      "no-restricted-globals": ["error", ...NOT_IN_FOUNDRY],
      "no-restricted-properties": ["error", CLAMP],
    },
  },
  {
    files: ["src/**/*.ts"],
    rules: {
      "no-restricted-globals": ["error", ...DEPRECATED, ...NODE, HOST],
      "no-restricted-properties": [
        "error",
        { object: "Math", property: "clamped", message: "Gone in Foundry 14. Use Math.clamp." },
        { object: "game", property: "template", message: "Gone in Foundry 14." },
      ],
    },
  },
  {
    files: ["src/*/rules/**/*.ts", "src/lib/**/*.ts", "src/import-export/text/**/*.ts"],
    rules: {
      "no-restricted-globals": ["error", ...DEPRECATED, ...NODE, HOST, ...OUTSIDE_WORLD],
      "no-restricted-properties": ["error", CLAMP],
    },
  },
];
