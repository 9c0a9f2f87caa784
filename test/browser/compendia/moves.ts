import type { Move } from "../../../src/mafia/rules/move.ts";
import type { Band } from "../../../src/mafia/rules/terms.ts";
import type { Hands, Held } from "./hands.ts";

interface Setup {
  start: { heat: number; bucks: number; wounds: number };
  /** The moves take the three bands in turn, counting from this number. */
  firstBand: number;
}

interface Person {
  heat: { value: number };
  bucks: number;
  wounds: { value: number };
  modifiers: Record<string, { amount: number }>;
  debts: Record<string, { role: string; count: number }>;
}

/** Runs in the page. Drops each move on a new character, and clicks its card through to the end. */
export async function playMoves(hands: Hands, { start, firstBand }: Setup) {
  const FACES = { success: 6, partial: 4, miss: 1 };
  const system = { heat: { value: start.heat }, bucks: start.bucks, wounds: { value: start.wounds, max: 6 } };
  const sum = (numbers: number[]) => numbers.reduce((total, each) => total + each, 0);
  const lotOf = (actor: Held) => {
    const { heat, bucks, wounds, modifiers, debts } = actor.system as unknown as Person;
    return {
      heat: heat.value,
      bucks,
      wounds: wounds.value,
      modifiers: sum(Object.values(modifiers).map(({ amount }) => amount)),
      debts: sum(Object.values(debts).map(({ role, count }) => (role === "creditor" ? count : -count))),
    };
  };

  async function finish(card: Held, picks: number, target: Held) {
    const on = (selector: string) => `#chat [data-message-id="${card.id}"] ${selector}`;
    const press = async (action: string, isDone: () => unknown, key = "") => {
      await hands.click(on(`[data-action="${action}"]${key && `[data-key="${key}"]`}`));
      await hands.until(action, isDone);
      await host.idle();
    };
    const unfold = async (panel: string) => {
      const button = await hands.until(panel, () => hands.find(on(`[data-panel="${panel}"]`)));
      if (button.ariaExpanded !== "true") button.click();
    };
    const hasChosen = () => (card.system.chosen as number[]).length === picks;

    if (picks === 1) await press("pickOne", hasChosen);
    if (picks > 1) {
      for (let index = 0; index < picks; index++) await hands.click(on(`[name="option${index}"]`));
      await press("pickSeveral", hasChosen);
    }
    if (card.system.awaitsApproval) await press("approve", () => card.system.applied);
    if (card.system.needsTarget) {
      await unfold("target");
      await press("aim", () => card.system.awaitsTarget || !card.system.needsTarget, target.uuid);
      if (card.system.needsTarget) await press("affectTarget", () => !card.system.needsTarget);
    }
    if (card.system.awaitsDebtParty) {
      await unfold("debt");
      const field = await hands.until("a name field", () => hands.find(on('[name="stranger"]')));
      (field as HTMLInputElement).value = "Stranger";
      await press("debtWithStranger", () => card.system.debtParty);
    }
    return (await hands.until("its card", () => hands.find(on(".faf-card")))).textContent;
  }

  const played = [];
  for (const [index, entry] of (await hands.entries("mafia-moves")).entries()) {
    const move = entry.toObject().system as unknown as Move;
    const band = (move.roll === "none" ? "success" : Object.keys(FACES)[(firstBand + index) % 3]) as Band;
    const roller = await hands.create("mafiaCharacter", { system });
    const target = await hands.create("mafiaCharacter", { system });
    const { id } = await hands.give(roller, await hands.open(roller), entry);
    if (move.roll !== "none") host.queueFaces([FACES[band], FACES[band]]);
    await hands.click(`[data-item-id="${id}"] [data-action="rollMove"]`);
    if (move.roll === "ask") await hands.submitDialog();
    const card = await hands.card();
    await host.idle();
    const text = await finish(card, move.outcomes[band].picks, target);
    const seen = { settled: card.system.settled, roller: lotOf(roller), target: lotOf(target) };
    played.push({ name: entry.name, system: move, band, chosen: card.system.chosen as number[], text, seen });
    await hands.discard(roller, target);
  }
  return played;
}
