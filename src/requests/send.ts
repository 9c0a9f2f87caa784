/** The sender's side of a request: find the writer, and keep asking until there is an answer or nobody to give one. */
import { t } from "../core/i18n.ts";
import { notify, Refusal } from "../core/refusal.ts";
import { pause, waitUntil } from "../lib/async.ts";
import { valueAt } from "../lib/objects.ts";
import { requireKnownFormat } from "./format.ts";
import { reportSilence, sendTo, type Reply } from "./socket.ts";
import { isWriter, writerTab } from "./writer-tab.ts";
import { run, type Envelope } from "./writer.ts";

const REPLY_MS = 2000;
const SILENCES_TO_GIVE_UP = 5;

/** Requests whose outcome is unknown. Asking the same again sends the same id, which can only count once. */
const unanswered = new Map<string, Envelope>();

export async function send(name: string, payload: object): Promise<ChatMessage | null> {
  requireKnownFormat();
  const question = JSON.stringify([name, { ...payload, dice: undefined }]);
  const earlier = unanswered.get(question);
  unanswered.delete(question);
  const envelope = earlier ?? {
    id: foundry.utils.randomID(),
    name,
    payload: JSON.parse(JSON.stringify(payload)) as unknown,
  };

  const reply = await deliver(envelope);
  if (reply.status === "refused") throw new Refusal(reply.reason.key, reply.reason.data);
  if (reply.status !== "done") {
    unanswered.set(question, envelope);
    throw new Refusal("FAF.Refusal.outcomeUnknown");
  }
  if (earlier && reply.repeat) notify("info", t("FAF.Refusal.alreadyDone"));

  const { card } = reply;
  if (card === null) return null;
  await waitUntil(() => game.messages.has(card), REPLY_MS);
  return game.messages.get(card) ?? null;
}

async function deliver(envelope: Envelope): Promise<Reply> {
  // Foundry whispers a self roll to whoever creates it, and such a roll changes nothing.
  const forSelf = valueAt(envelope.payload, "visibility") === "self";
  if (forSelf || writerTab() === null) return run(envelope, game.user, "alone");

  let silences = 0;
  for (let tab = writerTab(); tab !== null && silences < SILENCES_TO_GIVE_UP; tab = writerTab()) {
    const reply = isWriter()
      ? await run(envelope, game.user, "writer")
      : await sendTo(tab, envelope, REPLY_MS);
    if (reply.status === "silent") {
      silences += 1;
      await reportSilence(tab);
    } else if (reply.status === "moved") await pause(REPLY_MS / 10);
    else if (reply.status !== "heard") return reply;
  }
  return { status: "unknown" };
}
