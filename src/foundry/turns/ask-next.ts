import { chooseOne } from "../habits/choose.ts";
import { Refusal } from "../refusal.ts";
import { t } from "../text.ts";
import { nextUp, passTurnTo } from "./order.ts";

export async function askWhoIsNext(combat: Combat): Promise<void> {
  const { combatants, newRound } = nextUp(combat);
  const known = combatants.filter((combatant) => game.user.isGM || !combatant.hidden);
  if (known.length === 0) throw new Refusal("FAF.Turns.nobody");
  const next = await askWho(known, newRound ? "FAF.Turns.whoStarts" : "FAF.Turns.whoIsNext");
  if (next) await passTurnTo(combat, next.id ?? "");
}

export function askWho(combatants: Combatant[], titleKey: string): Promise<Combatant | null> {
  return chooseOne(combatants, {
    title: t(titleKey),
    submit: t("FAF.Turns.pass"),
    icon: "fa-hand-point-right",
  });
}
