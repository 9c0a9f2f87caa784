/** An episode's own turn order. It is a combat like any other, shown on the screen and the panel as well. */
import { isActor } from "../../core/documents.ts";
import { t } from "../../core/i18n.ts";
import { attempt, Refusal } from "../../core/refusal.ts";
import { SYSTEM_ID } from "../../core/system.ts";
import { watch } from "../../ui/windows/watch.ts";
import type { Button } from "../../ui/windows/parts.ts";
import { episodeOf, peopleOf, type Episode } from "../data/episodes.ts";
import { actedIn, mayPassTurn, nameOfCombatant, nextUp } from "../data/turn-order.ts";

/** The `faf.table.turns` part. */
export interface TurnsView {
  round: string;
  people: (Button & { state: "current" | "acted" | "waiting" })[];
}

export function combatOf(episode: Episode | null): Combat | undefined {
  return episode
    ? game.combats.find((combat) => combat.getFlag(SYSTEM_ID, "episode") === episode.uuid)
    : undefined;
}

export function turnsView(combat: Combat | undefined): TurnsView | null {
  if (!combat?.started) return null;
  const acted = actedIn(combat);
  const next = mayPassTurn(game.user, combat) ? nextUp(combat).combatants : [];
  const shown = combat.turns.filter(
    (each) => each.visible && (!each.isDefeated || each === combat.combatant),
  );
  return {
    round: t("FAF.Episode.Turns.round", { round: combat.round }),
    people: shown.map((combatant) => {
      const [key, label] = [combatant.id ?? "", nameOfCombatant(combatant)];
      const state = combatant === combat.combatant ? "current" : acted.includes(key) ? "acted" : "waiting";
      const disabled = !next.includes(combatant);
      return {
        key,
        label,
        state,
        disabled,
        hint: t(`FAF.Episode.Turns.${disabled ? state : "pass"}`, { name: label }),
      };
    }),
  };
}

function combatantOf({ id, token }: Actor): Combatant.CreateData {
  return {
    actorId: id,
    ...(token && { tokenId: token.id, sceneId: token.parent?.id, hidden: token.hidden }),
  };
}

export async function startTurns(episode: Episode): Promise<void> {
  const combatants = peopleOf(episode).map(combatantOf);
  if (combatants.length === 0) throw new Refusal("FAF.Episode.Turns.nobody");
  const flags = { [SYSTEM_ID]: { episode: episode.uuid } };
  const combat = combatOf(episode) ?? (await Combat.implementation.create({ combatants, flags }));
  await combat?.startCombat();
  // The GM has backed out of saying who goes first.
  if (combat && !combat.started) await combat.delete();
}

/** The order follows who is in the episode, and goes when the episode does. */
export function keepEpisodeTurns(): void {
  const seats = (document: object, changes: object): boolean =>
    isActor(document, "episode") ||
    ["cast", "current"].some((key) => foundry.utils.hasProperty(changes, `system.${key}`));
  watch(["Actor"], seats, () => {
    if (game.user.isActiveGM) for (const combat of game.combats.contents) void attempt(() => follow(combat));
  });
}

async function follow(combat: Combat): Promise<void> {
  const uuid = combat.getFlag(SYSTEM_ID, "episode");
  if (!uuid) return;
  const episode = episodeOf({ uuid });
  if (!episode) return void (await combat.delete());
  const people = peopleOf(episode);
  const current = combat.combatant;
  const gone = combat.combatants
    .filter(({ actor }) => !actor || !people.includes(actor))
    .map(({ id }) => id ?? "");
  const come = people.filter((actor) => !combat.combatants.some((each) => each.actor === actor));
  if (gone.length > 0) await combat.deleteEmbeddedDocuments("Combatant", gone);
  if (come.length > 0) await combat.createEmbeddedDocuments("Combatant", come.map(combatantOf));
  // Whose turn it is is stored as a place in the list.
  const turn = combat.turns.findIndex(({ id }) => id === current?.id);
  if (turn >= 0 && turn !== combat.turn) await combat.update({ turn }, { turnEvents: false });
}
