import type { ApplicationV2 } from "./application.ts";
import type { Position } from "./options.ts";

export const instances = new Map<string, ApplicationV2>();

let stack: HTMLElement[] = [];

function restack(): void {
  for (const [index, element] of stack.entries()) {
    element.style.zIndex = String(100 + index);
    element.toggleAttribute("data-host-front", index === stack.length - 1);
  }
}

export function raise(element: HTMLElement): void {
  stack = [...stack.filter((other) => other !== element), element];
  restack();
}

export function withdraw(element: HTMLElement): void {
  stack = stack.filter((other) => other !== element);
  restack();
}

const pixels = (size: number | "auto" | undefined): string =>
  typeof size === "number" ? `${String(size)}px` : "";

/** Sizes a window, centres it if it has no place yet, and keeps it on the screen. */
export function place(element: HTMLElement, wanted: Position): Position {
  const { clientWidth, clientHeight } = element.ownerDocument.documentElement;
  Object.assign(element.style, { width: pixels(wanted.width), height: pixels(wanted.height) });
  const within = (start: number | undefined, room: number): number =>
    Math.max(0, Math.min(start ?? room / 2, room));
  const left = within(wanted.left, clientWidth - element.offsetWidth);
  const top = within(wanted.top, clientHeight - element.offsetHeight);
  Object.assign(element.style, { left: pixels(left), top: pixels(top) });
  return { ...wanted, left, top };
}
