/** Runs `/fate clever overcome 2` and the like, whether typed in the chat or written as a link. */
import { Refusal } from "../refusal.ts";
import type { Ruleset } from "../ruleset.ts";
import { t } from "../text.ts";
import { chooseOne } from "./choose.ts";
import type { Command } from "./habits.ts";

export async function runCommand(ruleset: Ruleset, text: string, ask = false): Promise<void> {
  const command = await readCommand(ruleset, text);
  const actor = await whoRolls(ruleset);
  if (actor) await command.run(actor, { ask });
}

/** A mistyped link is still drawn, marked, and a click on it says what was expected. */
export async function linkElement(
  ruleset: Ruleset,
  text: string,
  written: string,
  label?: string,
): Promise<HTMLElement> {
  const link = document.createElement("button");
  link.type = "button";
  link.className = `faf faf-${ruleset.id} faf-inline`;
  Object.assign(link.dataset, { game: ruleset.id, command: text });
  const icon = link.appendChild(document.createElement("i"));
  icon.ariaHidden = "true";
  try {
    const command = await readCommand(ruleset, text);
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

async function readCommand(ruleset: Ruleset, text: string): Promise<Command> {
  return (await ruleset.habits()).readCommand(text.split(/[\s,]+/).filter(Boolean));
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
