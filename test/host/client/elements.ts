import { CONFIG } from "../core/config.ts";
import { runtime } from "../core/runtime.ts";
import { button, h, iconButton, parseHTML } from "./dom.ts";

/** `<prose-mirror>` as a form control, with a plain editable area in place of the editor. */
export class HTMLProseMirrorElement extends HTMLElement {
  static formAssociated = true;
  readonly #internals = this.attachInternals();
  #value: string | undefined;
  #enriched: string | undefined;
  #area: HTMLElement | undefined;

  connectedCallback(): void {
    if (this.#enriched !== undefined) return;
    this.#enriched = this.innerHTML;
    this.#value ??= this.getAttribute("value") ?? "";
    this.removeAttribute("value");
    this.#show(!this.hasAttribute("toggled") || this.hasAttribute("open"));
  }

  formDisabledCallback(disabled: boolean): void {
    this.querySelector("button")?.toggleAttribute("disabled", disabled);
  }

  get form(): HTMLFormElement | null {
    return this.#internals.form;
  }

  get name(): string {
    return this.getAttribute("name") ?? "";
  }

  get value(): string {
    return this.#area ? asParagraphs(this.#area) : (this.#value ?? this.getAttribute("value") ?? "");
  }

  set value(html: string) {
    this.#value = html;
    if (this.#area) this.#area.innerHTML = html;
  }

  get disabled(): boolean {
    return this.hasAttribute("disabled");
  }

  set disabled(disabled: boolean) {
    this.toggleAttribute("disabled", disabled);
  }

  get open(): boolean {
    return this.#area !== undefined;
  }

  set open(open: boolean) {
    if (open) this.#show(true);
    else if (this.open) this.#save();
  }

  save(): void {
    this.#save();
  }

  #save(): void {
    const changed = this.value !== this.#value;
    this.#value = this.value;
    if (this.hasAttribute("toggled")) this.#show(false);
    if (changed) this.dispatchEvent(new Event("change", { bubbles: true }));
  }

  #show(editing: boolean): void {
    const content = h("div", { class: "editor-content" });
    content.innerHTML = (editing ? this.#value : this.#enriched) ?? "";
    this.#area = editing ? content : undefined;
    this.classList.toggle("active", editing);
    this.classList.toggle("inactive", !editing);
    if (editing) Object.assign(content, { contentEditable: "true", role: "textbox", ariaLabel: "Editor" });
    const edit = (): void => {
      this.#show(true);
      this.#area?.focus();
    };
    const save = iconButton("Save", "fa-floppy-disk", { onclick: () => this.#save() });
    const toggle = iconButton("Edit", "fa-pen-to-square", {
      class: "icon toggle",
      disabled: this.disabled,
      onclick: edit,
    });
    this.replaceChildren(editing ? h("div", { class: "editor-menu" }, save) : toggle, content);
  }
}

function asParagraphs({ innerHTML, firstChild }: HTMLElement): string {
  return firstChild?.nodeType === Node.TEXT_NODE ? `<p>${innerHTML}</p>` : innerHTML;
}

/** Its button only fires `change`. Whoever shows the text must save it. */
export class HTMLSecretBlockElement extends HTMLElement {
  get secret(): HTMLElement | null {
    return this.querySelector(":scope > .secret");
  }

  get revealed(): boolean {
    return this.secret?.classList.contains("revealed") ?? false;
  }

  connectedCallback(): void {
    if (this.querySelector("button.reveal")) return;
    const onclick = (): boolean => this.dispatchEvent(new Event("change", { bubbles: true }));
    this.secret?.prepend(button({ class: "reveal", onclick }, this.revealed ? "Hide" : "Reveal"));
  }

  toggleRevealed(content: string): string {
    const root = parseHTML(content);
    root.querySelector(`[id="${this.secret?.id ?? ""}"]`)?.classList.toggle("revealed", !this.revealed);
    return root.innerHTML;
  }
}

class HTMLEnrichedContentElement extends HTMLElement {
  connectedCallback(): void {
    CONFIG.TextEditor.enrichers.find(({ id }) => id === this.getAttribute("enricher"))?.onRender?.(this);
  }
}

export function defineElements(): void {
  // Only the typings of generation 14 have it.
  if (runtime.generation < 14) Reflect.deleteProperty(HTMLProseMirrorElement.prototype, "save");
  customElements.define("secret-block", HTMLSecretBlockElement);
  customElements.define("prose-mirror", HTMLProseMirrorElement);
  customElements.define("enriched-content", HTMLEnrichedContentElement);
}
