/** Spots the games' slash commands in the chat box and in text. What they mean is loaded only when one is found. */
import { rulesets } from "../games.ts";
import { attempt } from "../refusal.ts";
import type { Ruleset } from "../ruleset.ts";
import { SYSTEM_ID } from "../system.ts";

/** Foundry 13 has `id` and `onRender` too, and dnd5e uses them there; only its typings lack them. */
type Enricher = (typeof CONFIG.TextEditor.enrichers)[number] & {
  id: string;
  onRender(element: HTMLElement): void;
};

export function registerCommandWords(): void {
  const words = rulesets.flatMap(({ commandWords }) => commandWords).join("|");
  const typed = new RegExp(`^/(${words})(\\s.*)?$`, "is");

  Hooks.on("chatMessage", (_log, input) => {
    const [, word = "", text = ""] = typed.exec(plainText(input).trim()) ?? [];
    const ruleset = rulesetFor(word);
    if (ruleset) run(ruleset, text, false);
    return ruleset ? false : undefined;
  });

  const link: Enricher = {
    id: `${SYSTEM_ID}-command`,
    pattern: new RegExp(`\\[\\[/(${words})(\\s[^\\]]{0,200})?\\]\\](?:\\{([^}]{1,200})\\})?`, "gi"),
    async enricher([written, word = "", text = "", label]) {
      const ruleset = rulesetFor(word);
      return ruleset ? (await import("./run-command.ts")).linkElement(ruleset, text, written, label) : null;
    },
    onRender: (element) => element.addEventListener("click", onLinkClick),
  };
  CONFIG.TextEditor.enrichers.push(link);
}

function onLinkClick(event: MouseEvent): void {
  const { game, command = "" } =
    (event.target as Element).closest<HTMLElement>("[data-command]")?.dataset ?? {};
  const ruleset = rulesets.find(({ id }) => id === game);
  if (ruleset && event.detail <= 1) run(ruleset, command, event.shiftKey);
}

function run(ruleset: Ruleset, text: string, ask: boolean): void {
  void attempt(async () => (await import("./run-command.ts")).runCommand(ruleset, text, ask));
}

function rulesetFor(word: string): Ruleset | undefined {
  return rulesets.find(({ commandWords }) => commandWords.includes(word.toLowerCase()));
}

/** Foundry 14's chat box gives HTML, and 13's plain text. */
function plainText(input: string): string {
  return input.startsWith("<")
    ? (new DOMParser().parseFromString(input, "text/html").body.textContent ?? "")
    : input;
}
