/** What Dice So Nice does to the chat, after its own source. It draws no dice, and records what it would show. */
import type { Roll } from "../core/dice/roll.ts";
import type { ChatMessage } from "../core/documents/chat-message.ts";
import { game } from "../core/game.ts";
import { Hooks } from "../core/hooks.ts";
import { strict } from "../core/runtime.ts";
import type { Animation } from "../shared/controls.ts";
import { tracked } from "./activity.ts";
import { logDrawn } from "./ui/chat-log.ts";

type Marked = ChatMessage & { _dice3danimating?: boolean };

const FLIGHT_MS = 50;

export const animations: Animation[] = [];

/** One entry for each throw. `isNew` if the message came with it. */
const inFlight: { message: Marked; isNew: boolean }[] = [];
let isHeld = false;

export function holdDice(): void {
  isHeld = true;
}

export function landDice(): void {
  isHeld = false;
  while (inFlight.length > 0) landOldest();
}

function record(rolls: Roll[], messageId: string | null): void {
  for (const roll of rolls) animations.push({ messageId, faces: roll.dice.flatMap((die) => die.values) });
}

function launch(message: Marked, rolls: Roll[], isNew: boolean): void {
  record(rolls, message.id);
  message._dice3danimating = true;
  inFlight.push({ message, isNew });
  if (!isHeld) setTimeout(() => void tracked(logDrawn().then(landOldest)), FLIGHT_MS);
}

/** The module looks in the log and among the notifications, and not in a message's own window. */
function landOldest(): void {
  const message = inFlight.shift()?.message;
  if (!message) return;
  if (!inFlight.some((other) => other.message === message)) delete message._dice3danimating;
  const copies = `:is(#chat, #chat-notifications) [data-message-id="${message.id}"]`;
  for (const hidden of document.querySelectorAll(`${copies}, ${copies} .dsn-hide`))
    hidden.classList.remove("dsn-hide");
  Hooks.callAll("diceSoNiceRollComplete", message.id);
}

/** A new message is hidden whole. Of an appended roll, only core's own drawing is. */
function hide(message: ChatMessage, html: HTMLElement): void {
  for (const { isNew } of inFlight.filter((each) => each.message === message))
    (isNew ? html : [...html.querySelectorAll(".dice-roll")].at(-1))?.classList.add("dsn-hide");
}

/** As in the module's older versions, this never resolves for dice that have already landed. */
function waitFor3DAnimationByMessageID(id: string): Promise<boolean> {
  return new Promise((resolve) => {
    Hooks.on("diceSoNiceRollComplete", (landed: string) => void (landed === id && resolve(true)));
  });
}

/** Call it before `init`: a module adds its hooks as its script loads. */
export function installDiceSoNice(): void {
  const counted = new Map<string, number>();
  const showNewRolls = (message: ChatMessage): void => {
    const rolls = message.rolls.slice(counted.get(message.id) ?? 0);
    if (message.isContentVisible && rolls.length > 0) launch(message, rolls, !counted.has(message.id));
    counted.set(message.id, message.rolls.length);
  };
  Hooks.on("createChatMessage", showNewRolls);
  Hooks.on("updateChatMessage", showNewRolls);
  Hooks.on("renderChatMessageHTML", hide);
  Hooks.once("ready", () => {
    for (const { id, rolls } of game.messages) counted.set(id, rolls.length);
    const dice3d = strict("game.dice3d", {
      showForRoll: (roll: Roll): Promise<boolean> =>
        Promise.resolve(true).finally(() => record([roll], null)),
      waitFor3DAnimationByMessageID,
    });
    Object.assign(game, { dice3d });
    Hooks.callAll("diceSoNiceReady", dice3d);
  });
}
