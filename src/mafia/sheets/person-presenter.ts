import { setByHand } from "../../commands/set-by-hand.ts";
import { ActorPresenter, type Actions } from "../../foundry/sheets/actor-presenter.ts";
import { t } from "../../foundry/text.ts";
import type { Control } from "../../foundry/windows/controls.ts";
import { askConfirm } from "../../foundry/windows/dialogs.ts";
import { promptPlay, send } from "../on-demand.ts";
import type { Person } from "../people.ts";
import type { Stat } from "../rules/terms.ts";
import type { Treatment } from "../rules/wounds.ts";
import { personContext } from "./person-context.ts";

/** Fields that are part of play, so that History shows who changed them. */
const LEDGERED = /^system\.(status|(stats|traumas)\.\w+|wounds\.max|advances|traumasDue)$/;

/** What the sheets of player characters and NPCs share: rolling, fighting and wounds. */
export class PersonPresenter<Subject extends Person = Person> extends ActorPresenter<Subject> {
  protected override context(): object {
    return personContext(this.actor);
  }

  override actions(): Actions {
    const { actor } = this;
    return {
      ...super.actions(),
      rollStat: ({ dataset }, { shiftKey: ask }) =>
        promptPlay(actor, "stat", { stat: dataset.key as Stat, ask }),
      rollMove: (target, { shiftKey: ask }) => promptPlay(actor, "move", { move: this.itemAt(target), ask }),
      attack: (target, { shiftKey: ask }) => promptPlay(actor, "fight", { weapon: this.itemAt(target), ask }),
      punch: (_target, { shiftKey: ask }) => promptPlay(actor, "fight", { ask }),
      dealDamage: (target) => promptPlay(actor, "fight", { weapon: this.itemAt(target), certain: true }),
      treat: ({ dataset }) => send.treatWound({ actor: actor.uuid, treatment: dataset.key as Treatment }),
      dropModifier: ({ dataset }) => send.dropModifier({ actor: actor.uuid, id: dataset.key ?? "" }),
      pronounceDead: () => this.#pronounceDead(),
    };
  }

  override saveField(name: string, value: unknown, control: Control): unknown {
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
    if (confirmed) await send.pronounceDead({ actor: this.actor.uuid });
  }
}
