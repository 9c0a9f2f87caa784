/** Runs `/fate clever overcome 2` and the like, whether typed in the chat or written as a link. */
import { t } from "../core/i18n.ts";
import { attempt, notify, Refusal } from "../core/refusal.ts";
import { SYSTEM_ID } from "../core/system.ts";
import { rulesets, type Command, type Ruleset } from "./ruleset.ts";
import { chooseOne } from "./windows/prompts.ts";

/** Foundry 13 has `id` and `onRender` too, and dnd5e uses them there; only its typings lack them. */
type Enricher = (typeof CONFIG.TextEditor.enrichers)[number] & {
  id: string;
  onRender(element: HTMLElement): void;
};

/** More than any command has of its own. */
const MOST_WORDS = 8;

export function registerChatCommands(): void {
  const words = rulesets.flatMap(({ commandWords }) => commandWords).join("|");
  const typed = new RegExp(`^/(${words})(\\s.*)?$`, "is");

  Hooks.on("chatMessage", (_log, input) => {
    const [, word = "", text = ""] = typed.exec(plainText(input).trim()) ?? [];
    const ruleset = rulesetFor(word);
    if (ruleset) void attempt(() => keepingTyped(plainText(input), () => runTyped(ruleset, text)));
    return ruleset ? false : undefined;
  });

  const link: Enricher = {
    id: `${SYSTEM_ID}-command`,
    pattern: new RegExp(`\\[\\[/(${words})(\\s[^\\]]{0,200})?\\]\\](?:\\{([^}]{1,200})\\})?`, "gi"),
    async enricher([written, word = "", text = "", label]) {
      const ruleset = rulesetFor(word);
      return ruleset ? linkElement(ruleset, text, written, label) : null;
    },
    onRender: (element) => element.addEventListener("click", onLinkClick),
  };
  CONFIG.TextEditor.enrichers.push(link);
}

function onLinkClick(event: MouseEvent): void {
  const { game, command = "" } =
    (event.target as Element).closest<HTMLElement>("[data-command]")?.dataset ?? {};
  const ruleset = rulesets.find(({ id }) => id === game);
  if (!ruleset || event.detail > 1) return;
  void attempt(async () => {
    const [read, actor] = [readCommand(ruleset, command), await whoRolls(ruleset)];
    if (actor) await read.run(actor, { ask: event.shiftKey });
  });
}

async function runTyped(ruleset: Ruleset, text: string): Promise<void> {
  const [command, actor] = [readCommand(ruleset, text), await whoRolls(ruleset)];
  const rolled = actor && (await command.run(actor, { ask: false }));
  if (rolled && command.remark) notify("info", command.remark);
}

/** Foundry empties the chat box for any command that a system takes. A refused one is put back, to be mended. */
async function keepingTyped(text: string, run: () => Promise<void>): Promise<void> {
  // It is a textarea in 13, and an editor in 14.
  const box = document.querySelector<HTMLElement>("textarea#chat-message, #chat-message [contenteditable]");
  const property = box instanceof HTMLTextAreaElement ? "value" : "innerText";
  const read = (): string => String(box && Reflect.get(box, property)).trim();
  const wasTyped = read() === text.trim();
  try {
    await run();
  } catch (error) {
    if (box && wasTyped) setTimeout(() => read() || Reflect.set(box, property, text));
    throw error;
  }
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

/** A mistyped link is still drawn, marked, and a click on it says what was expected. */
function linkElement(ruleset: Ruleset, text: string, written: string, label?: string): HTMLElement {
  const link = document.createElement("button");
  link.type = "button";
  link.className = `faf faf-${ruleset.id} faf-inline`;
  Object.assign(link.dataset, { game: ruleset.id, command: text });
  const icon = link.appendChild(document.createElement("i"));
  icon.ariaHidden = "true";
  try {
    const command = readCommand(ruleset, text);
    icon.className = "fa-solid fa-dice";
    link.append(label ?? command.label);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    icon.className = "fa-solid fa-triangle-exclamation";
    link.append(written);
    link.title = error.message;
    link.dataset.tone = "bad";
  }
  return link;
}

/** What follows the command's own words is the intent. One odd word is likelier a slip, unless it is in quotes. */
function readCommand(ruleset: Ruleset, text: string): Command {
  const read = (words: string): Command => ruleset.readCommand(words.split(/[\s,]+/).filter(Boolean));
  const isKnown = (words: string): boolean => {
    try {
      return Boolean(read(words));
    } catch (error) {
      if (error instanceof Refusal) return false;
      throw error;
    }
  };
  const cuts = [...text.matchAll(/(?<![^\s,])[^\s,]/g)].map(({ index }) => index).slice(0, MOST_WORDS);
  const own = isKnown(text) ? -1 : cuts.findLastIndex((cut) => isKnown(text.slice(0, cut)));
  const rest = text.slice(cuts[own] ?? text.length).trim();
  const quoted = /^["«“](.+)["»”]$/s.exec(rest)?.[1];
  const odd = rest.split(/\s+/, MOST_WORDS).filter((word) => !isKnown(word)).length;
  if (!quoted && (own < 1 || /^[+−-]?\d/.test(rest) || (odd < 2 && own < 3))) return read(text);
  const command = read(text.slice(0, cuts[own]));
  return { ...command, run: (actor, options) => command.run(actor, { ...options, intent: quoted ?? rest }) };
}

/** The selected token or the user's own character; failing those, they are asked. */
async function whoRolls(ruleset: Ruleset): Promise<Actor | null> {
  const canRoll = (actor: Actor | null): actor is Actor =>
    Boolean(actor?.isOwner && ruleset.actors[actor.type]?.rolls);
  const speaker = ChatMessage.getSpeakerActor(ChatMessage.getSpeaker());
  if (canRoll(speaker)) return speaker;

  const actors: Actor[] = game.actors.filter((actor) => canRoll(actor));
  if (actors.length === 0) throw new Refusal("FAF.Habits.Command.nobody");
  const labels = { title: t("FAF.Habits.Command.who"), submit: t("FAF.Habits.Command.roll") };
  return chooseOne(actors, { ...labels, game: ruleset.id, icon: "fa-dice" });
}

/** Each list of localisation keys fills a slot with the words that would have been understood. */
export function notUnderstood(key: string, word: string, expected: Record<string, string[]>): Refusal {
  const lists = Object.entries(expected).map(([slot, keys]) => [
    slot,
    keys.map((each) => t(each).toLowerCase()).join(", "),
  ]);
  return new Refusal(key, { word, ...(Object.fromEntries(lists) as Record<string, string>) });
}
