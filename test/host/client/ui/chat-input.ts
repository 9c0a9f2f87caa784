import { currentMode, modeOption, MODES } from "../../core/documents/message-modes.ts";
import { game } from "../../core/game.ts";
import { runtime } from "../../core/runtime.ts";
import { messageOf } from "../../shared/data.ts";
import { byId, h, iconButton } from "../dom.ts";
import type { ChatLog } from "./chat-log.ts";
import { notifications } from "./notifications.ts";
import { Panel } from "./panel.ts";

const MODE_BUTTONS = [
  ["Public Roll", "fa-globe"],
  ["Private GM Roll", "fa-user-secret"],
  ["Blind GM Roll", "fa-eye-slash"],
  ["Self Roll", "fa-user"],
] as const;

function drawModes({ element }: Panel): void {
  const buttons = MODE_BUTTONS.map(([label, glyph], index) => {
    const mode = MODES[runtime.generation][index];
    const onclick = (): unknown => game.settings.set("core", modeOption(), mode);
    return iconButton(label, glyph, {
      "data-mode": mode,
      "aria-pressed": String(mode === currentMode()),
      onclick,
    });
  });
  const exporter = iconButton("Export Chat Log", "fa-floppy-disk", { onclick: () => game.messages.export() });
  element.replaceChildren(...buttons, ...(game.user.isGM ? [exporter] : []));
}

/** Generation 14 types into an editor, which has no `value` (fvtt-dice-tray, pull request 77). */
function chatBox(): { input: HTMLElement; read(): string; clear(): void } {
  const textarea = byId("chat-message") as HTMLTextAreaElement;
  if (runtime.generation < 14)
    return { input: textarea, read: () => textarea.value, clear: () => (textarea.value = "") };
  const input = h("div", { contenteditable: "true", role: "textbox", "aria-label": "Chat message" });
  textarea.replaceWith(h("div", { id: "chat-message" }, input));
  return { input, read: () => input.innerText, clear: () => input.replaceChildren() };
}

export function activateChatInput(log: ChatLog): void {
  new Panel("roll-privacy", ["clientSettingChanged"], drawModes);
  const box = chatBox();
  box.input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey) return;
    event.preventDefault();
    const text = box.read().trim();
    if (!text) return;
    log.processMessage(runtime.generation >= 14 ? h("p", {}, text).outerHTML : text).then(
      () => box.clear(),
      (error: unknown) => notifications.error(messageOf(error)),
    );
  });
}
