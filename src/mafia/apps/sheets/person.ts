import { isActor, itemsOf, type ItemOf } from "../../../core/documents.ts";
import { t } from "../../../core/i18n.ts";
import { signed } from "../../../lib/numbers.ts";
import { setByHand } from "../../../requests/by-hand.ts";
import { BaseActorSheet, type ActorSheetContext } from "../../../ui/sheets/actor-sheet.ts";
import type { Control } from "../../../ui/windows/controls.ts";
import { askConfirm } from "../../../ui/windows/dialogs.ts";
import {
  optionsOf,
  type Button,
  type EffectLine,
  type Maybe,
  type NumberInput,
  type Option,
  type Tile,
  type Tone,
} from "../../../ui/windows/parts.ts";
import { guarded, type RenderOptions, type WindowOptions } from "../../../ui/windows/window.ts";
import type { Person } from "../../data/people.ts";
import { dropModifier } from "../../requests/bookkeeping.ts";
import { pronounceDead, treatWound } from "../../requests/wounds.ts";
import { EXPOSED } from "../../rules/modifiers.ts";
import { wealthLevel } from "../../rules/money.ts";
import { isOutOfGame } from "../../rules/standing.ts";
import { MOST_WOUNDS, STAT_RANGE, STATS, STATUSES, type Stat } from "../../rules/terms.ts";
import { conditionOf, treatmentObstacle, TREATMENTS, type Treatment } from "../../rules/wounds.ts";
import { promptPlay } from "../dialogs/move.ts";
import { effectLine, exposedLine, moveChips, weaponDetail } from "../effects.ts";
import { dealingActions } from "../ties.ts";

/** Fields that are part of play, so that History shows who changed them. */
const LEDGERED = /^system\.(status|(stats|traumas)\.\w+|wounds\.max|advances|traumasDue)$/;

const STAT_ICONS: Record<Stat, string> = {
  might: "fa-hand-fist",
  finesse: "fa-person-running",
  charisma: "fa-martini-glass",
  wits: "fa-chess-knight",
  bureaucracy: "fa-scale-balanced",
};
const TREATMENT_ICONS = { firstAid: "fa-kit-medical", rest: "fa-bed", medic: "fa-user-doctor" } as const;

type StatTile = Tile & typeof STAT_RANGE & { traumas: Maybe<NumberInput> };
type CarriedLine = EffectLine & { id: string };

interface WoundsView {
  most: number;
  condition: string;
  meaning: string | null;
  dying: boolean;
  tone: Tone;
  treatments: Button[];
}

export interface PersonContext extends ActorSheetContext {
  stats: StatTile[];
  wounds: WoundsView;
  wealth: string;
  carried: CarriedLine[];
  stamp: string | null;
  outOfGame: boolean;
  statuses: Option[];
  fists: string;
  weapons: { item: ItemOf<"weapon">; detail: string }[];
  moves: { item: ItemOf<"move">; detail: string; useIcon: string; kicker: string }[];
}

/** What the sheets of player characters and NPCs share: rolling, fighting and wounds. */
export abstract class PersonSheet extends BaseActorSheet {
  static override DEFAULT_OPTIONS: WindowOptions = {
    actions: guarded<PersonSheet>({
      ...dealingActions,
      rollStat({ shiftKey: ask }, { dataset }) {
        return promptPlay(this.actor, "stat", { stat: dataset.key as Stat, ask });
      },
      rollMove({ shiftKey: ask }, target) {
        return promptPlay(this.actor, "move", { move: this.itemAt(target), ask });
      },
      attack({ shiftKey: ask }, target) {
        return promptPlay(this.actor, "fight", { weapon: this.itemAt(target), ask });
      },
      punch({ shiftKey: ask }) {
        return promptPlay(this.actor, "fight", { ask });
      },
      dealDamage(_event, target) {
        return promptPlay(this.actor, "fight", { weapon: this.itemAt(target), certain: true });
      },
      treat(_event, { dataset }) {
        return treatWound.send({ actor: this.actor.uuid, treatment: dataset.key as Treatment });
      },
      dropModifier(_event, { dataset }) {
        return dropModifier.send({ actor: this.actor.uuid, id: dataset.key ?? "" });
      },
      pronounceDead() {
        return this.#pronounceDead();
      },
    }),
  };

  declare readonly actor: Person;

  protected override async _prepareContext(options: RenderOptions): Promise<PersonContext> {
    const { actor } = this;
    const { system } = actor;
    return {
      ...(await super._prepareContext(options)),
      stats: STATS.map((stat) => statTile(actor, stat)),
      wounds: woundsContext(actor),
      wealth: t(`FAF.Mafia.Wealth.${wealthLevel(system.bucks)}`),
      carried: carriedModifiers(actor),
      stamp: system.status === "active" ? null : t(`FAF.Mafia.Status.${system.status}`),
      outOfGame: isOutOfGame(system.status),
      statuses: optionsOf(STATUSES, (status) => `FAF.Mafia.Status.${status}`),
      fists: t("FAF.Mafia.Fight.fistsDetail", { might: signed(system.stats.might) }),
      weapons: itemsOf(actor, "weapon").map((item) => ({ item, detail: weaponDetail(item.system) })),
      moves: itemsOf(actor, "move").map((item) => ({
        item,
        detail: item.system.trigger,
        useIcon: item.system.roll === "none" ? "fa-comment" : "fa-dice",
        kicker: moveChips(item.system)
          .map(({ text }) => text)
          .join(" · "),
      })),
    };
  }

  protected override saveField(name: string, value: unknown, control: Control): unknown {
    if (!LEDGERED.test(name)) return super.saveField(name, value, control);
    return setByHand(this.actor, name, value as number | string);
  }

  async #pronounceDead(): Promise<void> {
    const confirmed = await askConfirm({
      game: "mafia",
      title: t("FAF.Mafia.Event.death"),
      text: t("FAF.Mafia.Dying.confirm", { name: this.actor.name }),
      submit: t("FAF.Mafia.Dying.pronounce"),
      icon: "fa-skull",
      danger: true,
    });
    if (confirmed) await pronounceDead.send({ actor: this.actor.uuid });
  }
}

function statTile(actor: Person, stat: Stat): StatTile {
  const traumas = isActor(actor, "mafiaCharacter") ? actor.system.traumas[stat] : 0;
  return {
    ...STAT_RANGE,
    key: stat,
    name: `system.stats.${stat}`,
    label: t(`FAF.Mafia.Stat.${stat}`),
    hint: t(`FAF.Mafia.StatHint.${stat}`),
    icon: STAT_ICONS[stat],
    value: actor.system.stats[stat],
    note: traumas > 0 ? t("FAF.Mafia.Trauma.count", { count: traumas }) : "",
    traumas: traumas > 0 && {
      name: `system.traumas.${stat}`,
      label: t(`FAF.Mafia.Character.FIELDS.traumas.${stat}.label`),
      value: traumas,
    },
  };
}

function woundsContext({ system: { wounds, status } }: Person): WoundsView {
  const condition = conditionOf(wounds);
  const dying = condition === "dying";
  return {
    most: MOST_WOUNDS,
    condition: t(`FAF.Mafia.Condition.${condition}`),
    meaning: condition === "unhurt" || status === "dead" ? null : t(`FAF.Mafia.ConditionMeans.${condition}`),
    dying,
    tone: condition === "light" ? "mixed" : "bad",
    treatments: TREATMENTS.filter((treatment) => !treatmentObstacle(wounds, treatment)).map((key) => ({
      key,
      icon: TREATMENT_ICONS[key],
      label: t(`FAF.Mafia.Treatment.${dying ? "rescue" : key}`),
    })),
  };
}

function carriedModifiers({ system: { exposed, modifiers } }: Person): CarriedLine[] {
  const left = Object.entries(modifiers).map(([id, { amount, scope, source }]) => ({
    ...effectLine({ kind: "modifier", amount, scope }),
    id,
    cause: source,
  }));
  return exposed ? [{ ...exposedLine(), id: EXPOSED }, ...left] : left;
}
