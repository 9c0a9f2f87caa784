/** The system's socket: carries requests to the writer's tab, and answers back. */
import * as v from "valibot";
import { SYSTEM_ID } from "../core/system.ts";
import { claimWriting, isWriter, thisTab, writerTab } from "./writer-tab.ts";
import { recover, run, type Answer, type Envelope } from "./writer.ts";

const CHANNEL = `system.${SYSTEM_ID}`;
const REMEMBERED_ANSWERS = 200;

const id = v.pipe(v.string(), v.regex(/^[a-zA-Z0-9]{16}$/));
const messageSchema = v.variant("kind", [
  v.object({
    kind: v.literal("request"),
    tab: v.string(),
    id,
    name: v.string(),
    payload: v.optional(v.unknown()),
  }),
  v.object({ kind: v.literal("heard"), id }),
  v.object({ kind: v.literal("answer"), id, answer: v.custom<Answer>(() => true) }),
  v.object({ kind: v.literal("silent"), tab: v.string() }),
]);

type Message = v.InferOutput<typeof messageSchema>;

/** What came back in time: an answer, only word that the request is in hand, or nothing. */
export type Reply = Answer | { status: "heard" } | { status: "silent" };

const listeners = new Map<string, (reply: Reply) => void>();

/** A sender repeats a request until it is answered, and a refusal must not turn into a yes meanwhile. */
const answers = new Map<string, Promise<Answer>>();

export function openSocket(): void {
  game.socket.on(CHANNEL, (message: unknown, senderId: string) => {
    const sender = game.users.get(senderId);
    if (sender && v.is(messageSchema, message)) void receive(message, sender);
  });
  Hooks.on("userConnected", () => void recover());
  void claimWriting().then(recover);
}

/** Sends the request to a tab, and waits so long for its answer. */
export function sendTo(tab: string, envelope: Envelope, waitMs: number): Promise<Reply> {
  let timer: ReturnType<typeof setTimeout>;
  return new Promise<Reply>((resolve) => {
    let latest: Reply = { status: "silent" };
    timer = setTimeout(() => resolve(latest), waitMs);
    listeners.set(envelope.id, (reply) => (reply.status === "heard" ? (latest = reply) : resolve(reply)));
    emit({ kind: "request", tab, ...envelope });
  }).finally(() => {
    clearTimeout(timer);
    listeners.delete(envelope.id);
  });
}

/** Nobody is told when one of a user's tabs closes, so a sender who gets no reply invites another tab in. */
export async function reportSilence(tab: string): Promise<void> {
  emit({ kind: "silent", tab });
  await replace(tab);
}

async function receive(message: Message, sender: User): Promise<void> {
  if (message.kind === "silent") return replace(message.tab);
  if (message.kind === "request") return message.tab === thisTab() ? answer(message, sender) : undefined;
  if (sender.isGM)
    listeners.get(message.id)?.(message.kind === "heard" ? { status: "heard" } : message.answer);
}

async function answer(envelope: Envelope, sender: User): Promise<void> {
  emit({ kind: "heard", id: envelope.id });
  const key = `${sender.id}.${envelope.id}`;
  const earlier = answers.get(key);
  const running = earlier ?? run(envelope, sender, "writer");
  answers.set(key, running);
  for (const old of [...answers.keys()].slice(0, -REMEMBERED_ANSWERS)) answers.delete(old);

  const result = await running;
  if (result.status === "moved" || result.status === "unknown") answers.delete(key);
  emit({ kind: "answer", id: envelope.id, answer: result });
}

async function replace(silentTab: string): Promise<void> {
  if (game.user.isActiveGM && !isWriter() && writerTab() === silentTab) await claimWriting().then(recover);
}

function emit(message: Message): void {
  game.socket.emit(CHANNEL, message);
}
