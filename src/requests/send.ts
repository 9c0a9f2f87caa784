/** The sender's side of a request: find whoever can write it, and never wait for ever. */
import { phrase, t } from "../core/i18n.ts";
import { notify, Refusal } from "../core/refusal.ts";
import { pause, waitUntil } from "../lib/async.ts";
import { requireKnownFormat } from "./format.ts";
import { withLock } from "./lock.ts";
import { inTurn } from "./queue.ts";
import { answeringWriter, askWriter, reportSilence } from "./socket.ts";
import { isWriter, writerClaim } from "./writer-tab.ts";
import { catchUp, isBehind, postOwnCard, run, type Answer, type Envelope } from "./writer.ts";

/** How long a request may stay in hand, or be passed from one writer to the next. */
const PATIENCE_MS = 20_000;
/** How long a step that only a GM's client can write waits for a silent one to wake. */
const WAKING_MS = 5000;
const ARRIVAL_MS = 2000;
const RETRY_MS = 100;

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

  const answer = (isWriter() ? null : await postOwnCard(envelope)) ?? (await findWriter(envelope));
  if (answer.status === "refused") throw new Refusal(answer.reason.key, answer.reason.data);
  if (answer.status !== "done") {
    unanswered.set(question, envelope);
    throw new Refusal("FAF.Refusal.outcomeUnknown");
  }
  if (earlier && answer.repeat) notify("info", t("FAF.Refusal.alreadyDone"));
  const { card } = answer;
  if (card === null) return null;
  await waitUntil(() => game.messages.has(card), ARRIVAL_MS);
  return game.messages.get(card) ?? null;
}

async function findWriter(envelope: Envelope): Promise<Answer> {
  const deadline = Date.now() + PATIENCE_MS;
  while (Date.now() < deadline) {
    const answer = await askOnce(envelope, deadline);
    if (answer.status !== "moved") return answer;
    await pause(RETRY_MS);
  }
  return { status: "unknown" };
}

async function askOnce(envelope: Envelope, deadline: number): Promise<Answer> {
  if (isWriter()) return run(envelope, game.user, isWriter);
  const claim = answeringWriter();
  if (claim !== null) {
    const answer = await askWriter(claim, envelope, deadline);
    if (answer.status !== "silent") return answer;
    await reportSilence(claim);
    if (answeringWriter() !== null) return { status: "moved" };
  }

  const answer = await withLock((isHeld) =>
    run(envelope, game.user, () => isHeld() && answeringWriter() === null),
  );
  const needsGM = answer.status === "refused" && answer.reason.key === "FAF.Refusal.needsGM";
  if (!needsGM || writerClaim() === null) return answer;
  await waitUntil(() => answeringWriter() !== null, WAKING_MS);
  return answeringWriter() === null
    ? { status: "refused", reason: phrase("FAF.Refusal.gmSilent") }
    : { status: "moved" };
}

/** Finishes what was left half done, and stores what is on its way, without waiting for the next request. */
export async function catchUpNow(): Promise<void> {
  if (!isBehind()) return;
  if (isWriter()) await inTurn(catchUp);
  else if (!game.user.isGM && answeringWriter() === null) await withLock(() => inTurn(catchUp));
}
