import type { Roll } from "../core/dice/roll.ts";
import type { ChatMessage } from "../core/documents/chat-message.ts";
import { game } from "../core/game.ts";
import { Hooks } from "../core/hooks.ts";
import { strict } from "../core/runtime.ts";
import type { Animation } from "../shared/controls.ts";

export const animations: Animation[] = [];

function animate(rolls: Roll[], messageId: string | null): void {
  for (const roll of rolls) animations.push({ messageId, faces: roll.dice.flatMap((die) => die.values) });
}

/** Records what the module would show: a new message's rolls, and those that an update appends. */
export function installDiceSoNice(): void {
  const counted = new Map(game.messages.map((message) => [message.id, message.rolls.length]));
  const showNewRolls = (message: ChatMessage): void => {
    if (message.isContentVisible) animate(message.rolls.slice(counted.get(message.id) ?? 0), message.id);
    counted.set(message.id, message.rolls.length);
  };
  Hooks.on("createChatMessage", showNewRolls);
  Hooks.on("updateChatMessage", showNewRolls);
  const dice3d = strict("game.dice3d", {
    showForRoll: (roll: Roll): Promise<boolean> => Promise.resolve(true).finally(() => animate([roll], null)),
    waitFor3DAnimationByMessageID: (): Promise<boolean> => Promise.resolve(true),
  });
  Object.assign(game, { dice3d });
  Hooks.callAll("diceSoNiceReady", dice3d);
}
