import type { Stunt } from "../../../src/fate/rules/stunts.ts";
import type { Hands, Held } from "./hands.ts";

type Worded = Stunt & { creates: string; sentence: string };

/** Runs in the page. Drops each stunt, brings about the case that it is for, and reports what came of it. */
export async function useStunts(hands: Hands) {
  const { fate } = hands;
  const [hero, foe] = [await hands.create("fateCharacter"), await hands.create("fateCharacter")];
  const scene = await hands.create("fateScene", { system: { current: true } });
  const sheet = await hands.open(hero);
  const items = () => [hero, foe, scene].flatMap((actor) => actor.items.contents);
  const made = (type: string) => items().filter((item) => item.type === type);
  const consequences = () => made("consequence").map(({ system }) => system.severity);
  const damageOf = (card: Held) => (card.system.hit as { shifts: number } | null)?.shifts ?? 0;

  async function use(stunt: Held): Promise<object> {
    const now = () => stunt.system as unknown as Worded;
    const { effect, action } = now();
    const approach = now().approach ?? "careful";
    const choice = stunt.uuid;
    const clicked = async () => {
      await hands.click(`[data-item-id="${stunt.id}"] [data-action="useStunt"]`);
      const card = await hands.card();
      await host.idle();
      return card;
    };
    const settled = async (options: object) => {
      const card = await fate.roll(hero, { approach, ...options });
      if ("target" in options) await fate.defend(card, { approach });
      await fate.settle(card, { choice, aspectName: "Aspect", consequenceName: "Wound" });
      return card;
    };
    const wound = async (severity: string) =>
      (
        await foe.createEmbeddedDocuments("Item", [
          { name: "Cut", type: "consequence", system: { severity } },
        ])
      )[0];
    const blankDice = (rolls: number) => host.queueFaces(Array<number>(4 * rolls).fill(0));

    switch (effect) {
      case "bonus": {
        blankDice(1);
        const card = await clicked();
        const { total } = (await fate.result(card)) as unknown as { total: number };
        return { approach: (card.system.roll as Stunt).approach, action: card.system.action, total };
      }
      case "trap":
      case "aspect": {
        await clicked();
        const aspect = await hands.until("an aspect", () => made("aspect")[0]);
        return { name: aspect.name, opposition: aspect.system.opposition };
      }
      case "fact":
        await clicked();
        return { spent: now().uses.spent };
      case "custom": {
        const card = await clicked();
        const shown = await hands.until("its card", () =>
          hands.find(`[data-message-id="${card.id}"] .faf-card`),
        );
        return { quoted: shown.textContent.includes(now().sentence) };
      }
      case "wound":
        blankDice(2);
        await settled({ action: "attack", target: foe, modifier: 1 });
        return { consequences: consequences() };
      case "heal":
        blankDice(1);
        await settled({ action: "overcome", aim: await wound("moderate"), modifier: 7 });
        return { consequences: consequences() };
      case "winTie":
        blankDice(action === "attack" ? 2 : 1);
        if (action === "attack") return { damage: damageOf(await settled({ action, target: foe })) };
        await settled({ action, aim: await wound("mild"), modifier: 2 });
        return { treated: made("consequence")[0]?.system.treated };
      case "extraInvoke":
      case "defendTraps": {
        blankDice(1);
        await settled({ action: "advantage", difficulty: 0, modifier: 1 });
        const { freeInvokes, defendedByCreator } = made("aspect")[0]!.system;
        if (effect === "defendTraps") return { defendedByCreator };
        return { freeInvokes: (freeInvokes as { players: number }).players };
      }
      case "cancelAttack":
      case "counter": {
        blankDice(2);
        const card = await fate.roll(foe, {
          approach,
          target: hero,
          modifier: effect === "counter" ? -3 : 2,
        });
        await fate.defend(card, { approach });
        await fate.settle(card, { defenderChoice: choice });
        return { spent: now().uses.spent, damage: damageOf(card) };
      }
    }
  }

  const used = [];
  for (const entry of await hands.entries("fate-stunts")) {
    const seen = await use(await hands.give(hero, sheet, entry));
    used.push({ name: entry.name, system: entry.toObject().system as unknown as Worded, seen });
    await hands.discard(...items());
  }
  await hands.discard(hero, foe, scene);
  return used;
}
