/** Assumptions that take a second user. docs/foundry.md lists them by id. */
import { t } from "../core/i18n.ts";
import { valueAt } from "../lib/objects.ts";
import { expectSame, Untried, type Check } from "./check.ts";
import { partnersRoll, worldView, type Question } from "./partner.ts";
import type { Scratch } from "./scratch.ts";
import { ask, type Reply } from "./socket.ts";

/** A person has to notice the invitation and read it. */
const INVITATION_MS = 60_000;
const ANSWER_MS = 25_000;

/** Asks the player to take part, and resolves, once they have answered or the time is up, to the checks. */
export async function playerChecks(player: User): Promise<Check[]> {
  const reply = await ask(player, "invite", "", INVITATION_MS);
  const agreed = valueAt(reply?.value, "agreed") === true;
  const check = (id: string, writes: boolean, run: Check["run"]): Check => ({
    group: "players",
    id,
    label: t(`FAF.SelfCheck.Assumption.${id}`),
    writes,
    witness: player,
    run(scratch) {
      if (!reply) throw new Untried(t("FAF.SelfCheck.Untried.silent"));
      if (writes && !agreed) throw new Untried(t("FAF.SelfCheck.Untried.declined"));
      return run(scratch);
    },
  });
  return [
    check("senderId", false, () => senderId(player, reply)),
    check("playersRoll", true, (scratch) => playersRoll(player, scratch)),
    check("playersWorld", true, (scratch) => playersWorld(player, scratch)),
  ];
}

/** The player's consent is for one run. */
export function releasePlayer(player: User): void {
  void ask(player, "end", "", 0);
}

function senderId(player: User, reply: Reply | null): void {
  expectSame("the GM is the sender", valueAt(reply?.value, "sender") === game.user.id, true);
  expectSame("the player is the sender", reply?.senderId === player.id, true);
}

async function playersRoll(player: User, scratch: Scratch): Promise<void> {
  const sample = await partnersRoll();
  const ownership = { [player.id ?? ""]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER };
  const roller = await scratch.actor({ ...sample.roller, ownership });
  const message = game.messages.get(String(await answerOf(player, "roll", roller)));
  expectSame("the player is the author", message?.author?.id === player.id, true);
  expectSame("message.rolls.length", message?.rolls.length, sample.rolls);
}

async function playersWorld(player: User, scratch: Scratch): Promise<void> {
  const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE };
  const hidden = await scratch.actor({ ...(await partnersRoll()).roller, ownership });
  const [theirs, ours] = [await answerOf(player, "look", hidden), worldView()];
  // The values stay out of the report, which says nothing about the world.
  for (const [part, value] of Object.entries(ours))
    expectSame(`the same ${part}`, JSON.stringify(valueAt(theirs, part)) === JSON.stringify(value), true);
}

async function answerOf(player: User, question: Question, subject: Actor): Promise<unknown> {
  const reply = await ask(player, question, subject.id ?? "", ANSWER_MS);
  if (!reply) throw new Error(t("FAF.SelfCheck.Partner.noAnswer"));
  if (reply.error !== null) throw new Error(t("FAF.SelfCheck.Partner.failed", { reason: reply.error }));
  return reply.value;
}
