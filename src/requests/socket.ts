/** The system's socket: carries requests to the writer's tab, and answers back. */
import * as v from "valibot";
import { SOCKET } from "../core/system.ts";
import { isRecord } from "../lib/objects.ts";
import { claimWriting, isWriter, writerClaim } from "./writer-tab.ts";
import { run, type Answer, type Envelope } from "./writer.ts";

const REMEMBERED_REQUESTS = 200;

/** The writer may start on a request for this long after it was last sent. */
const LEASE_MS = 1600;
/** Added to the lease, for what the writer sent at its very end to arrive. */
const GRACE_MS = 300;
const RENEWAL_MS = 400;

const id = v.pipe(v.string(), v.regex(/^[a-zA-Z0-9]{16}$/));
const messageSchema = v.variant("kind", [
  v.object({
    kind: v.literal("request"),
    claim: v.string(),
    /** By the server's clock, which all clients share. */
    expires: v.number(),
    id,
    name: v.string(),
    payload: v.optional(v.unknown()),
  }),
  v.object({ kind: v.literal("heard"), id }),
  v.object({ kind: v.literal("answer"), id, answer: v.custom<Answer>(isRecord) }),
  v.object({ kind: v.literal("silent"), claim: v.string() }),
]);

type Message = v.InferOutput<typeof messageSchema>;

const listeners = new Map<string, (reply: Answer | "heard") => void>();

/** A sender repeats a request until it is answered, and a refusal must not turn into a yes meanwhile. */
const received = new Map<string, { expires: number; answer?: Answer }>();

/** A writer that did not answer. When it wakes it makes a new claim, so this needs no clearing. */
let silentClaim: string | undefined;

export function openSocket(): void {
  game.socket.on(SOCKET, (message: unknown, senderId: string) => {
    const sender = game.users.get(senderId);
    if (sender && v.is(messageSchema, message)) void receive(message, sender);
  });
}

/** The claim of a writer that is worth asking, if there is one. */
export function answeringWriter(): string | null {
  const claim = writerClaim();
  return claim === silentClaim ? null : claim;
}

/**
 * Sends the request, and renews it for as long as the writer says that it is in hand, up to the deadline.
 * "silent" comes only once the request has expired, so that it is safe to carry out elsewhere.
 */
export function askWriter(
  claim: string,
  envelope: Envelope,
  deadline: number,
): Promise<Answer | { status: "silent" }> {
  let [expiry, renewal]: (ReturnType<typeof setTimeout> | undefined)[] = [];
  return new Promise<Answer | { status: "silent" }>((resolve) => {
    const ask = (): void => {
      clearTimeout(expiry);
      expiry = setTimeout(() => resolve({ status: "silent" }), LEASE_MS + GRACE_MS);
      emit({ kind: "request", claim, expires: game.time.serverTime + LEASE_MS, ...envelope });
    };
    listeners.set(envelope.id, (reply) => {
      clearTimeout(renewal);
      if (reply !== "heard") resolve(reply);
      else
        renewal = setTimeout(Date.now() < deadline ? ask : () => resolve({ status: "unknown" }), RENEWAL_MS);
    });
    ask();
  }).finally(() => {
    [expiry, renewal].forEach(clearTimeout);
    listeners.delete(envelope.id);
  });
}

/** Nobody is told when a tab freezes or closes, so a sender who gets no reply invites another tab in. */
export async function reportSilence(claim: string): Promise<void> {
  emit({ kind: "silent", claim });
  await takeOver(claim);
}

async function receive(message: Message, sender: User): Promise<void> {
  if (message.kind === "silent") return takeOver(message.claim);
  if (message.kind === "request")
    return isWriter() && message.claim === writerClaim() ? answer(message, sender) : undefined;
  if (sender.isGM) listeners.get(message.id)?.(message.kind === "heard" ? "heard" : message.answer);
}

async function answer({ expires, ...envelope }: Envelope & { expires: number }, sender: User): Promise<void> {
  const { id } = envelope;
  const key = `${sender.id}.${id}`;
  const earlier = received.get(key);
  if (earlier?.answer) return emit({ kind: "answer", id, answer: earlier.answer });
  if (game.time.serverTime > expires) return;
  emit({ kind: "heard", id });
  if (earlier) return void (earlier.expires = expires);

  const request: { expires: number; answer?: Answer } = { expires };
  received.set(key, request);
  for (const old of [...received.keys()].slice(0, -REMEMBERED_REQUESTS)) received.delete(old);
  const result = await run(envelope, sender, () => isWriter() && game.time.serverTime <= request.expires);
  if (result.status === "refused") request.answer = result;
  else if (result.status === "done") request.answer = { ...result, repeat: true };
  else received.delete(key);
  emit({ kind: "answer", id, answer: result });
}

async function takeOver(silent: string): Promise<void> {
  if (writerClaim() !== silent) return;
  silentClaim = silent;
  await claimWriting().catch(console.warn);
}

function emit(message: Message): void {
  game.socket.emit(SOCKET, message);
}
