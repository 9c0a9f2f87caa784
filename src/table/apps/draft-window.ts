/** Where a player writes a new character, by hand or from a post. It needs no GM, and loads when first opened. */
import { t } from "../../core/i18n.ts";
import { notify, Refusal } from "../../core/refusal.ts";
import { GAMES, templatePath, typeIcon, type GameId } from "../../core/system.ts";
import { readCharacter } from "../../import-export/index.ts";
import { openPicker } from "../../ui/picker.ts";
import { playedRulesets, rulesetOf, type Ruleset } from "../../ui/ruleset.ts";
import { valueOf, type Control } from "../../ui/windows/controls.ts";
import { askConfirm } from "../../ui/windows/dialogs.ts";
import { optionsOf, type Option } from "../../ui/windows/parts.ts";
import type { Watched } from "../../ui/windows/watch.ts";
import {
  guarded,
  LiveWindow,
  type RenderOptions,
  type WindowContext,
  type WindowOptions,
} from "../../ui/windows/window.ts";
import type { Check } from "../data/application.ts";
import {
  actorDataOf,
  draftItem,
  draftOf,
  saveDraft,
  type Draft,
  type DraftForm,
  type DraftItem,
} from "../data/draft.ts";

interface DraftContext extends WindowContext {
  game: GameId;
  /** Empty unless there is a choice, and nothing to lose by it. */
  games: Option[];
  draft: Draft;
  emblem: string;
  isBlank: boolean;
  /** The game's own fields, as HTML. */
  fields: string;
  story: string;
  checks: Check[];
  progress: string;
  warnings: string[];
}

export class DraftWindow extends LiveWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: "faf-application",
    window: { title: "FAF.Application.open", icon: "fa-solid fa-file-signature" },
    position: { width: 860, height: 720 },
    actions: guarded<DraftWindow>({
      createItem(_event, { dataset: { type = "" } }) {
        return this.#createItem(type);
      },
      findItem(_event, { dataset: { type = "" } }) {
        return openPicker({ holder: characterOf(this.#draft), type, take: (item) => this.#take(item) });
      },
      openItem(_event, target) {
        this.#openId = this.#openId === itemIdAt(target) ? undefined : itemIdAt(target);
        return this.render();
      },
      deleteItem(_event, target) {
        return this.#queue((draft) => {
          draft.items = draft.items.filter(({ _id }) => _id !== itemIdAt(target));
        });
      },
      readPost() {
        return this.#readPost();
      },
      async discard() {
        if (await this.#mayReplace()) await this.#replace(null, []);
      },
      submitDraft() {
        return this.#queue((draft) => {
          if (this.#post?.value.trim()) throw new Refusal("FAF.Application.Refused.postUnread");
          if (!draft.name) throw new Refusal("FAF.Application.Refused.noName");
          draft.submitted = true;
        });
      },
      async withdraw() {
        const draft = draftOf(game.user);
        if (draft) await saveDraft(game.user, { ...draft, submitted: false });
      },
    }),
  };

  static override PARTS = { main: { template: templatePath("table/windows/draft") } };

  protected override readonly watched: readonly Watched[] = ["User", "Setting"];

  /** Stands in until the first edit is saved. */
  #blank = blankDraft(playedRulesets()[0]?.id ?? "fate");
  #openId: string | undefined;
  #warnings: string[] = [];

  get #draft(): Draft {
    return draftOf(game.user) ?? structuredClone(this.#blank);
  }

  get #post(): HTMLTextAreaElement | null {
    return this.element.querySelector("[name=post]");
  }

  /** Once a GM's client has made the actor, its sheet takes over. */
  protected override listen(signal: AbortSignal): void {
    super.listen(signal);
    const hook = Hooks.on("createActor", ({ id }) => {
      if (id !== this.#draft._id) return;
      this.#blank = blankDraft(gameOf(this.#blank).id);
      this.#warnings = [];
      void this.close();
      notify("info", t("FAF.Application.received"));
    });
    signal.addEventListener("abort", () => Hooks.off("createActor", hook));
  }

  protected override async _prepareContext(options: RenderOptions): Promise<DraftContext> {
    const draft = this.#draft;
    const [character, { id, application }] = [characterOf(draft), gameOf(draft)];
    const form = await application.form();
    const checks = [
      { text: t("FAF.Application.hasName"), done: draft.name !== "" },
      ...application.checks(character),
    ];
    const own = await form.context(character, character.items.get(this.#openId ?? ""));
    const shared = { editable: true, editing: true, openId: this.#openId };
    const games = playedRulesets().map((ruleset) => ruleset.id);
    return {
      ...(await super._prepareContext(options)),
      game: id,
      games:
        games.length > 1 && draft.items.length === 0
          ? optionsOf(games, (each) => `FAF.Settings.game.choices.${each}`)
          : [],
      draft,
      emblem: typeIcon(draft.type),
      isBlank: isBlank(draft),
      fields: await foundry.applications.handlebars.renderTemplate(templatePath(form.template), {
        ...own,
        ...shared,
      }),
      story: linesOf(draft.system.notes),
      checks,
      progress: t("FAF.Application.progress", {
        done: checks.filter(({ done }) => done).length,
        all: checks.length,
      }),
      warnings: this.#warnings,
    };
  }

  protected override async _onRender(context: DraftContext, options: object): Promise<void> {
    await super._onRender(context, options);
    for (const id of GAMES) this.element.classList.toggle(`faf-${id}`, id === context.game);
  }

  protected override async _preClose(options: object): Promise<void> {
    await super._preClose(options);
    this.element.querySelector<HTMLElement>(":focus")?.blur();
  }

  protected override onChange(control: Control): unknown {
    const [name, value, itemId] = [
      control.dataset.field ?? control.name,
      valueOf(control),
      itemIdAt(control),
    ];
    if (name === "post") return undefined;
    if (name === "game") return this.#changeGame(value as GameId);
    return this.submitField(control, () =>
      this.#change(async (draft, form) => {
        const item = draft.items.find(({ _id }) => _id === itemId);
        const stored = typeof value === "string" ? value.trim() : value;
        if (name === "story") draft.system.notes = paragraphsOf(String(stored));
        else if ((item || !itemId) && !(await form.edit(draft, name, stored, item)))
          foundry.utils.setProperty(item ?? draft, name, stored);
      }),
    );
  }

  async #change(edit: (draft: Draft, form: DraftForm) => unknown): Promise<void> {
    const draft = this.#draft;
    if (draft.submitted) throw new Refusal("FAF.Application.waits");
    const form = await gameOf(draft).application.form();
    await edit(draft, form);
    form.balance?.(draft);
    await saveDraft(game.user, draft);
  }

  async #queue(edit: (draft: Draft, form: DraftForm) => unknown): Promise<void> {
    await this.inTurn(() => this.#change(edit));
    await this.render();
  }

  /** The name stands above the choice of game, and is often written first. */
  async #changeGame(gameId: GameId): Promise<void> {
    await this.inTurn(() => {
      const { name, system } = this.#draft;
      return saveDraft(game.user, { ...blankDraft(gameId), name, system: { notes: system.notes } });
    });
    await this.render();
  }

  async #createItem(type: string): Promise<void> {
    const item = draftItem({ type, name: t(`TYPES.Item.${type}`) });
    this.#openId = item._id;
    await this.#queue((draft) => draft.items.push(item));
    const name = this.element.querySelector<HTMLInputElement>(`[data-item-id="${item._id}"] input`);
    name?.focus();
    name?.select();
    name?.closest("li")?.scrollIntoView({ block: "nearest" });
  }

  #take(item: Item): Promise<void> {
    return this.#queue(
      (draft, form) =>
        form.take?.(draft, item) === true || draft.items.push(draftItem(item.toObject() as DraftItem)),
    );
  }

  async #readPost(): Promise<void> {
    const { data, warnings } = await readCharacter(this.#post?.value ?? "");
    const ruleset = playedRulesets().find(({ id }) => data?.type === `${id}Character`);
    if (!data || !ruleset) throw new Refusal("FAF.Application.Refused.notCharacter");
    if (!(await this.#mayReplace())) return;
    const { name, system, items } = data as Draft;
    const draft = { ...blankDraft(ruleset.id), name, system, items: items.map(draftItem) };
    (await ruleset.application.form()).balance?.(draft);
    await this.#replace(draft, warnings);
    if (this.#post) this.#post.value = "";
    this.element.querySelector("details")?.removeAttribute("open");
  }

  async #mayReplace(): Promise<boolean> {
    const title = t("FAF.Application.Discard.title");
    const question = { title, submit: title, text: t("FAF.Application.Discard.text"), danger: true };
    return (
      isBlank(this.#draft) || askConfirm({ ...question, game: gameOf(this.#draft).id, icon: "fa-trash-can" })
    );
  }

  async #replace(draft: Draft | null, warnings: string[]): Promise<void> {
    this.#warnings = warnings;
    await this.inTurn(() => saveDraft(game.user, draft));
    await this.render();
  }
}

function blankDraft(gameId: GameId): Draft {
  return {
    _id: foundry.utils.randomID(),
    name: "",
    type: `${gameId}Character`,
    system: {},
    items: [],
    submitted: false,
  };
}

function isBlank({ name, system, items }: Draft): boolean {
  return !name && items.length === 0 && !system.notes;
}

function gameOf(draft: Draft): Ruleset {
  const ruleset = rulesetOf(draft);
  if (!ruleset) throw new Error(`No game has the type ${draft.type}`);
  return ruleset;
}

function characterOf(draft: Draft): Actor {
  return new Actor.implementation(actorDataOf(draft));
}

function itemIdAt(element: Element): string | undefined {
  return element.closest<HTMLElement>("[data-item-id]")?.dataset.itemId;
}

/** Notes are rich text, and are written here as plain lines. */
function linesOf(html: unknown): string {
  const marked = typeof html === "string" ? html.replace(/<\/p>|<br\s*\/?>/g, "$&\n") : "";
  return (new DOMParser().parseFromString(marked, "text/html").body.textContent ?? "").trim();
}

function paragraphsOf(text: string): string {
  const lines = text.split("\n").filter((line) => line.trim());
  return lines.map((line) => `<p>${foundry.utils.escapeHTML(line)}</p>`).join("");
}
