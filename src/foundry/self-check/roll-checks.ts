import { storedSource } from "../../commands/draft.ts";
import type { Source } from "../../commands/source.ts";
import { undoCard } from "../../commands/undo.ts";
import { cardOf } from "../cards/card.ts";
import type { Visibility } from "../compat.ts";
import type { Ruleset } from "../ruleset.ts";
import { t } from "../text.ts";
import { expectElement, expectSame, expectSoon, expectTranslated, type Check } from "./check.ts";
import type { Scratch } from "./scratch.ts";

/** One kind of roll, as a game describes it. It may touch only the two actors, and never the scene being played. */
export interface RollTrial {
  id: string;
  label: string;
  /** The data of a temporary actor, who must be the card's speaker. */
  roller: object;
  opponent?: object;
  /** With no opponent, the roller is given twice. */
  play(roller: Actor, opponent: Actor): Promise<ChatMessage | null>;
  /** How many rolls the card ends up with. */
  rolls: number;
  /** Whether it changes an actor whatever the dice show. */
  changes?: boolean;
  visibility?: Visibility;
}

export async function rollChecks(ruleset: Ruleset): Promise<Check[]> {
  return (await ruleset.rollTrials()).map((trial) => ({
    group: "rolls",
    id: `${ruleset.id}.${trial.id}`,
    label: trial.label,
    writes: true,
    run: (scratch) => rollAndUndo(trial, ruleset, scratch),
  }));
}

async function rollAndUndo(trial: RollTrial, ruleset: Ruleset, scratch: Scratch): Promise<void> {
  const roller = await scratch.actor(trial.roller);
  const opponent = trial.opponent ? await scratch.actor(trial.opponent) : roller;
  const state = (): object => ({ roller: stateOf(roller), opponent: stateOf(opponent) });
  const before = state();

  const message = await trial.play(roller, opponent);
  if (!message) throw new Error(t("FAF.SelfCheck.missing", { what: "ChatMessage" }));
  const rebuilt = (): number =>
    message.rolls.filter((roll) => ruleset.rolls.some((RollClass) => roll instanceof RollClass)).length;
  await expectSoon("message.rolls.length", rebuilt, trial.rolls);
  expectSame("visibility", cardOf(message)?.visibility, trial.visibility ?? "public");
  expectSame("speaker.actor", message.speaker.actor, roller.id);
  if (trial.changes) expectSame("changed", JSON.stringify(state()) !== JSON.stringify(before), true);
  await expectDrawn(message);

  await undoCard.send({ card: message.uuid });
  await expectSoon("undone", () => cardOf(message)?.undone, true);
  await expectSoon("afterUndo", state, before);
}

/** All that an undo must put back. The ledger keeps its record. */
function stateOf(actor: Actor): object {
  const items = [...actor.items.keys()].map((id) => [id, storedSource(actor, id)?.system]);
  const system = structuredClone({ ...(storedSource(actor)?.system as Source), ledger: null });
  return { system, items: Object.fromEntries(items) as object };
}

async function expectDrawn(message: ChatMessage): Promise<void> {
  const card = expectElement(await message.renderHTML(), ".message-content > .faf-card");
  expectSame("damaged", card.textContent.includes(t("FAF.Card.damaged")), false);
  expectTranslated(card);
}
