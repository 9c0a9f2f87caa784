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

export function activateChatInput(log: ChatLog): void {
  new Panel("roll-privacy", ["clientSettingChanged"], drawModes);
  const input = byId("chat-message") as HTMLTextAreaElement;
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey) return;
    event.preventDefault();
    const text = input.value.trim();
    if (!text) return;
    // Generation 14 types into a rich-text editor.
    log.processMessage(runtime.generation >= 14 ? h("p", {}, text).outerHTML : text).then(
      () => (input.value = ""),
      (error: unknown) => notifications.error(messageOf(error)),
    );
  });
}
