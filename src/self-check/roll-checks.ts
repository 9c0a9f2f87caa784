import { cardOf } from "../core/card.ts";
import type { Visibility } from "../core/compat.ts";
import { t } from "../core/i18n.ts";
import { storedSource } from "../requests/draft.ts";
import { undoCard } from "../requests/undo.ts";
import { showCard } from "../ui/cards/card-window.ts";
import type { Ruleset } from "../ui/ruleset.ts";
import { expectElement, expectSame, expectSoon, expectTranslated, type Check } from "./check.ts";
import type { Scratch } from "./scratch.ts";

/** One kind of roll, as a game describes it. It may touch only the two actors, and never the scene being played. */
export interface SampleRoll {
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
  return (await ruleset.sampleRolls()).map((sample) => ({
    group: "rolls",
    id: `${ruleset.id}.${sample.id}`,
    label: sample.label,
    writes: true,
    run: (scratch) => rollAndUndo(sample, ruleset, scratch),
  }));
}

async function rollAndUndo(sample: SampleRoll, ruleset: Ruleset, scratch: Scratch): Promise<void> {
  const roller = await scratch.actor(sample.roller);
  const opponent = sample.opponent ? await scratch.actor(sample.opponent) : roller;
  const state = (): Record<string, ActorState> => ({ roller: stateOf(roller), opponent: stateOf(opponent) });
  const before = state();

  const message = await sample.play(roller, opponent);
  if (!message) throw new Error(t("FAF.SelfCheck.missing", { what: "ChatMessage" }));
  const rebuilt = (): number =>
    message.rolls.filter((roll) => ruleset.rolls.some((RollClass) => roll instanceof RollClass)).length;
  await expectSoon("message.rolls.length", rebuilt, sample.rolls);
  expectSame("visibility", cardOf(message)?.visibility, sample.visibility ?? "public");
  expectSame("speaker.actor", message.speaker.actor, roller.id);
  if (sample.changes) expectSame("changed", JSON.stringify(state()) !== JSON.stringify(before), true);
  await expectDrawn(message);

  const window = await showCard(message.uuid);
  await undoCard.send({ card: message.uuid });
  await expectSoon("undone", () => cardOf(message)?.undone, true);
  await expectSoon(
    "undone in its window",
    () => window.element.querySelector(".faf-card-undone") !== null,
    true,
  );
  await expectSoon("afterUndo", state, before);
}

/** All that an undo must put back. The ledger keeps its record. */
type ActorState = { system: unknown; items: unknown };

function stateOf(actor: Actor): ActorState {
  const items = [...actor.items.keys()].map((id) => [id, storedSource(actor, id)?.system]);
  const system = storedSource(actor)?.system;
  return { system, items: Object.fromEntries(items) };
}

export async function expectDrawn(message: ChatMessage): Promise<void> {
  const card = expectElement(await message.renderHTML(), ".message-content > .faf-card");
  expectSame("damaged", card.textContent.includes(t("FAF.Card.damaged")), false);
  expectTranslated(card);
}

declare module "../ui/ruleset.ts" {
  interface Ruleset {
    /** Loads each kind of roll for the self-check to make and undo. */
    sampleRolls(): Promise<SampleRoll[]>;
  }
}
