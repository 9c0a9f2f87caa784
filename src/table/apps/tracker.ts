/** Puts the turn order into Foundry's own combat tracker. */
import { t } from "../../core/i18n.ts";
import { attempt, Refusal } from "../../core/refusal.ts";
import { chooseOne } from "../../ui/windows/prompts.ts";
import { actedIn, mayPassTurn, nextUp } from "../data/turn-order.ts";
import { passTurn } from "../requests/pass-turn.ts";

export function registerTurns(): void {
  // The tracker's own "next turn" and "end turn" buttons ask too, so nothing depends on its markup alone.
  CONFIG.Combat.documentClass = class PassedTurns extends Combat.implementation {
    override async startCombat(): Promise<this> {
      const first = await askWho(this.turns, "FAF.Turns.whoIsFirst");
      if (!first && this.turns.length > 0) return this;
      await super.startCombat();
      if (first) await this.update({ turn: this.turns.findIndex(({ id }) => id === first.id) });
      return this;
    }

    override async nextTurn(): Promise<this> {
      await attempt(() => askWhoIsNext(this));
      return this;
    }
  } as typeof Combat;
  Hooks.on("renderCombatTracker", (tracker, html) => {
    if (tracker.viewed) markRows(tracker.viewed, html);
  });
}

function markRows(combat: Combat, html: HTMLElement): void {
  const acted = actedIn(combat);
  const next = mayPassTurn(game.user, combat) ? nextUp(combat).combatants : [];
  for (const row of html.querySelectorAll<HTMLElement>("li[data-combatant-id]")) {
    const id = row.dataset.combatantId ?? "";
    const combatant = next.find((each) => each.id === id);
    const mark = document.createElement("span");
    mark.className = "faf faf-turn";
    if (acted.includes(id) && !combatant) mark.append(t("FAF.Turns.acted"));
    if (combatant) mark.append(passButton(combat, combatant));
    for (const old of row.querySelectorAll(".faf-turn, .token-initiative")) old.remove();
    row.append(mark);
  }
}

function passButton(combat: Combat, { id, name }: Combatant): HTMLElement {
  const button = document.createElement("button");
  button.type = "button";
  button.className = "faf-button";
  button.textContent = t("FAF.Turns.next");
  button.ariaLabel = t("FAF.Turns.nextNamed", { name: name ?? "" });
  button.addEventListener("click", (event) => {
    event.stopPropagation();
    if (event.detail <= 1) void attempt(() => passTurnTo(combat, id ?? ""));
  });
  return button;
}

async function askWhoIsNext(combat: Combat): Promise<void> {
  const { combatants, newRound } = nextUp(combat);
  const known = combatants.filter((combatant) => game.user.isGM || !combatant.hidden);
  if (known.length === 0) throw new Refusal("FAF.Turns.nobody");
  const next = await askWho(known, newRound ? "FAF.Turns.whoStarts" : "FAF.Turns.whoIsNext");
  if (next) await passTurnTo(combat, next.id ?? "");
}

function askWho(combatants: Combatant[], titleKey: string): Promise<Combatant | null> {
  return chooseOne(combatants, {
    title: t(titleKey),
    submit: t("FAF.Turns.pass"),
    icon: "fa-hand-point-right",
  });
}

function passTurnTo(combat: Combat, to: string): Promise<unknown> {
  return passTurn.send({ combat: combat.id ?? "", from: combat.combatant?.id ?? "", to });
}
