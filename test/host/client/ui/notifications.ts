import { game } from "../../core/game.ts";
import { escapeHTML } from "../../core/utils/text.ts";
import type { Notice } from "../../shared/controls.ts";
import type { Data } from "../../shared/data.ts";
import { untrackedTimeout } from "../activity.ts";
import { cleanHTML } from "../clean-html.ts";
import { byId, h } from "../dom.ts";

interface NoticeOptions {
  localize?: boolean;
  format?: Data;
  permanent?: boolean;
}

const LIFETIME = 5000;

export const notices: Notice[] = [];

function textOf(message: string, { localize, format }: NoticeOptions): string {
  if (!format) return localize ? game.i18n.localize(message) : message;
  const escaped = Object.entries(format).map(([key, value]) => [key, escapeHTML(value)] as const);
  return game.i18n.format(message, Object.fromEntries(escaped));
}

/** A message is HTML, and is cleaned rather than escaped. */
function notify(message: string | Error, level = "info", options: NoticeOptions = {}): void {
  const element = h("li", { class: `notification ${level}` });
  element.innerHTML = cleanHTML(textOf(message instanceof Error ? message.message : message, options));
  notices.push({ level, text: element.textContent });
  byId("notifications").append(element);
  if (!options.permanent) untrackedTimeout(() => element.remove(), LIFETIME);
}

export const notifications = {
  notify,
  info: (message: string, options?: NoticeOptions): void => notify(message, "info", options),
  success: (message: string, options?: NoticeOptions): void => notify(message, "success", options),
  warn: (message: string, options?: NoticeOptions): void => notify(message, "warning", options),
  error: (message: string | Error, options?: NoticeOptions): void => notify(message, "error", options),
};
