import { Hooks } from "../../core/hooks.ts";
import { runtime } from "../../core/runtime.ts";
import { h } from "../dom.ts";
import { activateContentLinks } from "../text-editor.ts";
import type { ApplicationV2 } from "./application.ts";
import type { HeaderControl, RenderOptions } from "./options.ts";

const popups = new WeakMap<ApplicationV2, Window>();

export function closePopup(app: ApplicationV2): void {
  const popup = popups.get(app);
  popups.delete(app);
  popup?.close();
}

/** Styles are copied once, as the window opens. */
async function detachWindow(this: ApplicationV2): Promise<unknown> {
  const { offsetWidth, offsetHeight } = this.element;
  const popup = window.open("", "", `popup,width=${String(offsetWidth)},height=${String(offsetHeight)}`);
  if (!popup) throw new Error("The browser did not allow a second window");
  const styles = [...document.querySelectorAll("link[rel=stylesheet], style")].map((node) =>
    node.cloneNode(true),
  );
  popup.document.head.append(h("base", { href: document.baseURI }), ...styles);
  popup.document.body.className = `${document.body.className} detached`;
  activateContentLinks(popup.document.body);
  Hooks.callAll("openDetachedWindow", this.id, popup);
  popup.document.body.append(this.element);
  popup.addEventListener("pagehide", () => popups.has(this) && void this.close());
  popups.set(this, popup);
  return this.render({ hostMoved: true });
}

async function attachWindow(this: ApplicationV2): Promise<unknown> {
  document.body.append(this.element);
  closePopup(this);
  return this.render({ hostMoved: true });
}

/** The child opens in its parent's browser window, and closes with it. */
async function renderChild(
  this: ApplicationV2,
  child: ApplicationV2,
  options: RenderOptions = {},
): Promise<unknown> {
  Object.assign(child, { parent: this, hostDocument: this.element.ownerDocument });
  this.addEventListener("close", () => void child.close(), { once: true });
  const release = (): unknown => Object.assign(child, { parent: null, hostDocument: document });
  child.addEventListener("close", release, { once: true });
  return child.render(options);
}

/** What generation 14 adds to every application. */
export const DETACHING = { detachWindow, attachWindow, renderChild };

export function detachControls(app: ApplicationV2): HeaderControl[] {
  return popups.has(app)
    ? [{ action: "attach", icon: "fa-down-left-and-up-right-to-center", label: "Attach" }]
    : [{ action: "detach", icon: "fa-arrow-up-right-from-square", label: "Detach" }];
}

export function runDetachAction(app: ApplicationV2, action: string): boolean {
  if (runtime.generation < 14 || (action !== "detach" && action !== "attach")) return false;
  void (action === "detach" ? detachWindow : attachWindow).call(app);
  return true;
}
