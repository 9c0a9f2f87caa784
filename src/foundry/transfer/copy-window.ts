import { FORMATS, isFormat, type Format, type Post } from "../../text/posts/post.ts";
import { writePost } from "../../text/posts/write-post.ts";
import type { AnyCard } from "../cards/card.ts";
import { rulesetOf } from "../games.ts";
import type { GameId } from "../ruleset.ts";
import { templatePath } from "../system.ts";
import { t } from "../text.ts";
import { copyFrom } from "../windows/clipboard.ts";
import { valueOf, type Control } from "../windows/controls.ts";
import { closeOnEscape } from "../windows/escape.ts";
import { optionsOf } from "../windows/options.ts";
import { openInView } from "../windows/detached.ts";
import { WindowMixin, type Actions } from "../windows/window-mixin.ts";
import { postOfCard, reworded } from "./card-post.ts";
import { postOfDocument } from "./exporting.ts";
import { loadTransfers } from "./transfer.ts";

interface Posts {
  open: Post;
  /** With the secrets that this user knows. */
  whole: Post;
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

export async function showCopyOfCard(card: AnyCard, drawn: HTMLElement): Promise<void> {
  const whole = postOfCard(drawn);
  const secrets = (await loadTransfers()).flatMap((transfer) => transfer.secretsOn?.(card) ?? []);
  await new CopyWindow({ open: reworded(whole, secrets), whole }, card.game).render({ force: true });
}

/** It always shows the text, because a page served over plain HTTP has no clipboard API. */
class CopyWindow extends WindowMixin(foundry.applications.api.ApplicationV2) {
  static override DEFAULT_OPTIONS: object = { classes: ["faf-dialog", "faf-copy"], position: { width: 560 } };
  static override PARTS = { main: { template: templatePath("shared/transfer/copy") } };

  readonly #posts: Posts;
  readonly #opener = document.activeElement as HTMLElement | null;
  #secrets = false;
  #status: "idle" | "copied" | "byHand" = "idle";

  constructor(posts: Posts, game: GameId | undefined) {
    super({ classes: game ? [`faf-${game}`] : [] });
    this.#posts = posts;
  }

  override get title(): string {
    return t("FAF.Transfer.Copy.title");
  }

  get #text(): string {
    return writePost(this.#posts[this.#secrets ? "whole" : "open"], format);
  }

  protected override context(): object {
    const text = this.#text;
    return {
      post: text,
      lines: Math.clamp(text.split("\n").length + 2, 6, 18),
      format,
      formats: optionsOf(FORMATS, (each) => `FAF.Transfer.Format.${each}`),
      formatHint: t(`FAF.Transfer.FormatHint.${format}`),
      hasSecrets: JSON.stringify(this.#posts.open) !== JSON.stringify(this.#posts.whole),
      secrets: this.#secrets,
      isCopied: this.#status === "copied",
      status: this.#status === "idle" ? "" : t(`FAF.Transfer.Copy.Status.${this.#status}`),
    };
  }

  protected override actions(): Actions {
    return { copy: () => this.#copy(), cancel: () => this.close() };
  }

  protected override onChange(control: Control): unknown {
    const value = valueOf(control);
    if (isFormat(value)) format = value;
    else if (control.name === "secrets") this.#secrets = value === true;
    this.#status = "idle";
    return this.render();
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
