import { game } from "../../core/game.ts";
import { button, h, icon } from "../dom.ts";
import type { ApplicationV2 } from "./application.ts";
import type { HeaderControl, Position } from "./options.ts";

export interface Frame {
  header: HTMLElement;
  title: HTMLElement;
  controls: HTMLElement;
  controlsDropdown: HTMLElement;
  close: HTMLElement;
  content: HTMLElement;
}

function onDrag(
  app: ApplicationV2,
  handle: HTMLElement,
  moved: (box: DOMRect, x: number, y: number) => Position,
): void {
  handle.addEventListener("pointerdown", (start) => {
    if ((start.target as Element).closest("button")) return;
    const box = app.element.getBoundingClientRect();
    handle.setPointerCapture(start.pointerId);
    handle.onpointermove = ({ x, y }) => app.setPosition(moved(box, x - start.x, y - start.y));
    handle.onlostpointercapture = () => (handle.onpointermove = null);
  });
}

function headerButton(action: string, label: string, glyph: string): HTMLElement {
  return button({
    class: `header-control icon fa-solid ${glyph}`,
    "aria-label": label,
    "data-action": action,
  });
}

export function buildFrame(app: ApplicationV2, element: HTMLElement): Frame {
  const { icon: glyph, contentTag, contentClasses, resizable } = app.options.window;
  const title = h("h1", { class: "window-title" });
  const controls = headerButton("toggleControls", "Toggle Controls", "fa-ellipsis-vertical");
  const close = headerButton("close", "Close Window", "fa-xmark");
  const header = h(
    "header",
    { class: "window-header" },
    glyph && icon(`window-icon ${glyph}`),
    title,
    controls,
    close,
  );
  const controlsDropdown = h("menu", { class: "controls-dropdown", hidden: true });
  const content = h(contentTag, { class: ["window-content", ...contentClasses].join(" ") });
  element.append(header, controlsDropdown, content);
  onDrag(app, header, ({ left, top }, x, y) => ({ left: left + x, top: top + y }));
  if (resizable) {
    const handle = element.appendChild(h("div", { class: "window-resize-handle" }));
    onDrag(app, handle, ({ width, height }, x, y) => ({ width: width + x, height: height + y }));
  }
  return { header, title, controls, controlsDropdown, close, content };
}

export function showControls(app: ApplicationV2, frame: Frame, controls: HeaderControl[]): void {
  const shown = controls.filter(({ visible = true }) =>
    typeof visible === "function" ? visible.call(app) : visible,
  );
  const rows = shown.map(({ action, icon: glyph, label }) =>
    h("li", {}, button({ class: "control", "data-action": action }, icon(glyph), game.i18n.localize(label))),
  );
  frame.controlsDropdown.replaceChildren(...rows);
  frame.controls.hidden = rows.length === 0;
}
