/** Carries the GM's questions to a player who takes part in the self-check, and the answers back. */
import * as v from "valibot";
import { messageOf } from "../core/refusal.ts";
import { SOCKET } from "../core/system.ts";
import { answer, type Question } from "./partner.ts";

const envelope = { kind: v.literal("selfCheck"), to: v.string(), id: v.string() };
const questionSchema = v.object({
  ...envelope,
  question: v.picklist(["invite", "roll", "look", "end"]),
  subject: v.string(),
});
const replySchema = v.object({ ...envelope, value: v.optional(v.unknown()), error: v.nullable(v.string()) });

type Message = v.InferOutput<typeof questionSchema | typeof replySchema>;

export interface Reply {
  value?: unknown;
  error: string | null;
  /** As the server gave it, which is one of the things to be checked. */
  senderId: unknown;
}

const listeners = new Map<string, (reply: Reply) => void>();

/** Resolves to null if nothing comes back in time. */
export function ask(
  player: User,
  question: Question,
  subject: string,
  waitMs: number,
): Promise<Reply | null> {
  const id = foundry.utils.randomID();
  let timer: ReturnType<typeof setTimeout>;
  return new Promise<Reply | null>((resolve) => {
    timer = setTimeout(() => resolve(null), waitMs);
    listeners.set(id, resolve);
    emit({ kind: "selfCheck", to: player.id ?? "", id, question, subject });
  }).finally(() => {
    clearTimeout(timer);
    listeners.delete(id);
  });
}

export async function receive(message: unknown, senderId: unknown): Promise<void> {
  if (v.is(replySchema, message)) return listeners.get(message.id)?.({ ...message, senderId });
  if (!v.is(questionSchema, message)) return;
  const outcome = await answer(message.question, message.subject, senderId)?.then(
    (value) => ({ value, error: null }),
    (error: unknown) => ({ error: messageOf(error) }),
  );
  // If the server names no sender, the GM must still hear of it.
  const to = typeof senderId === "string" ? senderId : (game.users.activeGM?.id ?? "");
  if (outcome) emit({ kind: "selfCheck", to, id: message.id, ...outcome });
}

function emit(message: Message): void {
  game.socket.emit(SOCKET, message);
}
