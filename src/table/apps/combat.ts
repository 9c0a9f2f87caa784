/**
 * Foundry's combat, for turns that are passed. Foundry takes a move up the list for a rewind, and a move down it
 * for skipped turns, so a pass switches its turn events off and runs them for the two combatants concerned.
 */
import { t } from "../../core/i18n.ts";
import { attempt, notify, Refusal } from "../../core/refusal.ts";
import { SYSTEM_ID } from "../../core/system.ts";
import { rulesetOf } from "../../ui/ruleset.ts";
import { chooseOne } from "../../ui/windows/prompts.ts";
import { isPass, nameOfCombatant, nextUp, passFlags, standingIn } from "../data/turn-order.ts";
import { passTurn } from "../requests/pass-turn.ts";

export function registerCombat(): void {
  CONFIG.Combatant.documentClass = class SystemCombatant extends Combatant.implementation {
    override get isDefeated(): boolean {
      const { actor } = this;
      return super.isDefeated || Boolean(actor && rulesetOf(actor)?.isOut(actor));
    }
  } as typeof Combatant;

  // The tracker's own "next turn" and "end turn" buttons ask too, so nothing depends on its markup alone.
  CONFIG.Combat.documentClass = class PassedTurns extends Combat.implementation {
    override async startCombat(): Promise<this> {
      const combatants = standingIn(this);
      const first = await askWho(combatants, "FAF.Turns.whoIsFirst");
      if (!first) return combatants.length > 0 ? this : super.startCombat();
      const turn = this.turns.findIndex(({ id }) => id === first.id);
      Hooks.once("combatStart", (_combat, update) => {
        Object.assign(update, { turn, flags: passFlags(foundry.utils.randomID(), 1, []) });
      });
      return super.startCombat();
    }

    override async nextTurn(): Promise<this> {
      await attempt(() => askWhoIsNext(this));
      return this;
    }

    protected override _preUpdate(
      ...args: Parameters<Combat["_preUpdate"]>
    ): ReturnType<Combat["_preUpdate"]> {
      const [changes, options] = args;
      if (isPass(changes)) announcePass(this, changes, options);
      return super._preUpdate(...args);
    }

    protected override _onUpdate(...args: Parameters<Combat["_onUpdate"]>): void {
      super._onUpdate(...args);
      if (isPass(args[0])) void attempt(() => this.#afterPass());
    }

    async #afterPass(): Promise<void> {
      const [before, now] = [{ ...this.previous }, { ...this.current }] as [Turn, Turn];
      if (game.user.isActiveGM) await this.#runEvents(before, now);
      Hooks.callAll("combatTurnChange", this, before, now);
      // An episode's turn order may be in no window that the player has open.
      const { combatant } = this;
      if (combatant?.isOwner && !game.user.isGM && this.getFlag(SYSTEM_ID, "episode"))
        notify("info", t("FAF.Episode.Turns.current", { name: nameOfCombatant(combatant) }));
    }

    async #runEvents(before: Turn, now: Turn): Promise<void> {
      const [last, next] = [before, now].map(({ combatantId }) => this.combatants.get(combatantId ?? ""));
      const [ended, started] = [eventOf(before), eventOf(now)];
      if (last && before.round > 0) {
        await this._onEndTurn(last, ended);
        await tellRegions(last, CONST.REGION_EVENTS.TOKEN_TURN_END, ended);
      }
      if (now.round > before.round) {
        if (before.round > 0) await this._onEndRound(ended);
        await this._onStartRound(started);
      }
      if (!next) return;
      await this._onStartTurn(next, started);
      if (next.token) await this._clearMovementHistoryOnStartTurn(next, started);
      await tellRegions(next, CONST.REGION_EVENTS.TOKEN_TURN_START, started);
    }
  } as typeof Combat;
}

type Turn = Combat.HistoryData & { round: number; turn: number };

function eventOf({ round, turn }: Turn): Combat.TurnEventContext {
  return { round, turn, skipped: false };
}

/** What Foundry's own Next Turn and Next Round do before their update. Modules may change what they are given. */
function announcePass(combat: Combat, changes: Combat.UpdateData, options: object): void {
  Object.assign(options, { turnEvents: false });
  if (!combat.started) return;
  // An update leaves out what stays the same, and these hooks always carry both.
  const { round } = Object.assign(changes, { round: combat.round, turn: combat.turn, ...changes });
  const isNewRound = round !== combat.round;
  const delta = CONFIG.time.turnTime + (isNewRound ? CONFIG.time.roundTime : 0);
  Object.assign(options, { direction: 1, worldTime: { delta } });
  Hooks.callAll(isNewRound ? "combatRound" : "combatTurn", combat, changes as never, options as never);
}

/** Foundry has no public way to do this. */
interface Region {
  _triggerEvent?(name: string, data: object): Promise<void>;
}

async function tellRegions(
  combatant: Combatant,
  name: string,
  event: Combat.TurnEventContext,
): Promise<void> {
  const { token, combat } = combatant;
  for (const region of (token?.regions ?? []) as Iterable<Region>)
    await region._triggerEvent?.(name, { token, combatant, combat, ...event });
}

/** Who has acted is kept in the combat's flags, which Foundry lets no player write. */
function requireGMOnline(): void {
  if (!game.users.activeGM) throw new Refusal("FAF.Turns.needsGM");
}

async function askWhoIsNext(combat: Combat): Promise<void> {
  requireGMOnline();
  const { combatants, newRound } = nextUp(combat);
  const known = combatants.filter((combatant) => game.user.isGM || !combatant.hidden);
  if (known.length === 0) throw new Refusal("FAF.Turns.nobody");
  const next = await askWho(known, newRound ? "FAF.Turns.whoStarts" : "FAF.Turns.whoIsNext");
  if (next) await passTurnTo(combat, next.id ?? "");
}

async function askWho(combatants: Combatant[], titleKey: string): Promise<Combatant | null> {
  const choices = combatants.map((combatant) => ({
    combatant,
    name: nameOfCombatant(combatant),
    img: combatant.img,
  }));
  const question = { title: t(titleKey), submit: t("FAF.Turns.pass"), icon: "fa-hand-point-right" };
  return (await chooseOne(choices, question))?.combatant ?? null;
}

export async function passTurnTo(combat: Combat, to: string): Promise<unknown> {
  requireGMOnline();
  return passTurn.send({ combat: combat.id ?? "", from: combat.combatant?.id ?? "", to });
}
