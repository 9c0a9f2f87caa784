import type { AnyCard } from "../core/card.ts";
import { byName, t } from "../core/i18n.ts";
import { templatePath, type GameId } from "../core/system.ts";
import { copyFrom, logs } from "../ui/copy.ts";
import { rulesetOf } from "../ui/ruleset.ts";
import { valueOf, type Control } from "../ui/windows/controls.ts";
import { closeOnEscape } from "../ui/windows/keyboard.ts";
import { optionsOf } from "../ui/windows/parts.ts";
import {
  guarded,
  openInView,
  WindowMixin,
  type RenderOptions,
  type WindowContext,
  type WindowOptions,
} from "../ui/windows/window.ts";
import { postsOfCard, type Posts } from "./card-post.ts";
import { postOfDocument } from "./exporting.ts";
import { block, FORMATS, isFormat, type Format, type Post } from "./text/posts/post.ts";
import { writePost } from "./text/posts/write-post.ts";

/** A log is copied whole or in parts, with or without what was said. */
interface LogParts {
  labels: string[];
  postsOf(part: number, speech: boolean): Promise<Posts>;
}

/** A person posts on one forum, so the last choice is kept for the next window. */
let format: Format = "bbcode";

export async function showCopyOfDocument(subject: Actor | Item): Promise<void> {
  const [open, whole] = await Promise.all([
    postOfDocument(subject),
    postOfDocument(subject, { secrets: true }),
  ]);
  await openInView(new CopyWindow({ open, whole }, rulesetOf(subject)?.id));
}

/** Each item by its name and what it does. */
export async function showCopyOfList(title: string, items: Item[]): Promise<void> {
  const ruleset = items[0] && rulesetOf(items[0]);
  const entries = byName(items).flatMap((item): Post => [
    { role: "item", runs: [{ text: item.name, strong: true }] },
    block("detail", ruleset?.describe(item).summary ?? ""),
  ]);
  const post = [block("title", title), ...entries];
  await openInView(new CopyWindow({ open: post, whole: post }, ruleset?.id));
}

export async function showCopyOfCard(card: AnyCard, drawn: HTMLElement): Promise<void> {
  const window = new CopyWindow(await postsOfCard(card, drawn), rulesetOf(card.parent)?.id);
  window.card = card;
  await openInView(window);
}

export async function showCopyOfLog(
  game: GameId,
  labels: string[],
  postsOf: LogParts["postsOf"],
): Promise<void> {
  await openInView(new CopyWindow(await postsOf(0, false), game, { labels, postsOf }));
}

/** It always shows the text, because a page served over plain HTTP has no clipboard API. */
class CopyWindow extends WindowMixin(foundry.applications.api.ApplicationV2) {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["faf-dialog", "faf-copy"],
    position: { width: 560 },
    actions: guarded<CopyWindow>({
      copy() {
        return this.#copy();
      },
      async copyLog() {
        await this.close();
        if (this.card) await logs.showAround?.(this.card);
      },
      cancel() {
        return this.close();
      },
    }),
  };
  static override PARTS = { main: { template: templatePath("import-export/copy") } };

  /** The card that is being copied, whose whole log can be had instead. */
  card: AnyCard | undefined;

  readonly #log: LogParts | undefined;
  #posts: Posts;
  #part = 0;
  #speech = false;
  readonly #opener = document.activeElement as HTMLElement | null;
  #secrets = false;
  #status: "idle" | "copied" | "byHand" = "idle";

  constructor(posts: Posts, game: GameId | undefined, log?: LogParts) {
    super({ classes: game ? [`faf-${game}`] : [] });
    this.#posts = posts;
    this.#log = log;
  }

  override get title(): string {
    return t(this.#log ? "FAF.Log.copy" : "FAF.Transfer.Copy.title");
  }

  get #text(): string {
    return writePost(this.#posts[this.#secrets ? "whole" : "open"], format);
  }

  protected override async _prepareContext(
    options: RenderOptions,
  ): Promise<WindowContext & Record<string, unknown>> {
    const text = this.#text;
    return {
      ...(await super._prepareContext(options)),
      post: text,
      lines: Math.clamp(text.split("\n").length + 2, 6, 18),
      format,
      isCard: this.card !== undefined,
      log: this.#log && {
        parts: this.#log.labels.length > 1 && this.#log.labels.map((label, value) => ({ value, label })),
        part: this.#part,
        speech: this.#speech,
      },
      formats: optionsOf(FORMATS, (each) => `FAF.Transfer.Format.${each}`),
      formatHint: t(`FAF.Transfer.FormatHint.${format}`),
      hasSecrets: JSON.stringify(this.#posts.open) !== JSON.stringify(this.#posts.whole),
      secrets: this.#secrets,
      isCopied: this.#status === "copied",
      status: this.#status === "idle" ? "" : t(`FAF.Transfer.Copy.Status.${this.#status}`),
    };
  }

  protected override async onChange(control: Control): Promise<void> {
    const value = valueOf(control);
    if (isFormat(value)) format = value;
    else if (control.name === "secrets") this.#secrets = value === true;
    else if (this.#log) {
      if (control.name === "speech") this.#speech = value === true;
      else this.#part = Number(value);
      this.#posts = await this.#log.postsOf(this.#part, this.#speech);
    }
    this.#status = "idle";
    await this.render();
  }

  protected override listen(signal: AbortSignal): void {
    super.listen(signal);
    closeOnEscape(this, signal);
    this.element.querySelector<HTMLElement>("[data-action=copy]")?.focus();
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.#opener?.focus();
  }

  async #copy(): Promise<void> {
    this.#status = (await copyFrom(this.element.querySelector("textarea"))) ? "copied" : "byHand";
    await this.render();
  }
}
