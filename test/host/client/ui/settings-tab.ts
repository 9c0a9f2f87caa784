import { DataField } from "../../core/data/data-field.ts";
import { BooleanField, NumberField } from "../../core/data/fields.ts";
import { game } from "../../core/game.ts";
import type { MenuConfig, SettingConfig } from "../../core/settings.ts";
import { messageOf } from "../../shared/data.ts";
import { button, h, icon } from "../dom.ts";
import { notifications } from "./notifications.ts";
import { changesOf, Panel } from "./panel.ts";

const say = (key = ""): string => game.i18n.localize(key);

function controlFor({ type, choices, namespace, key }: SettingConfig): HTMLInputElement | HTMLSelectElement {
  const current = game.settings.get(namespace, key);
  const given: unknown = choices ?? (type instanceof DataField ? type.options.choices : undefined);
  const list = (typeof given === "function" ? (given as () => unknown)() : given) as
    | Record<string, string>
    | undefined;
  if (list) {
    const options = Object.entries(list).map(([value, label]) =>
      h("option", { value, selected: value === String(current) }, say(label)),
    );
    return h("select", {}, ...options);
  }
  if (type === Boolean || type instanceof BooleanField)
    return h("input", { type: "checkbox", checked: Boolean(current) });
  return h("input", {
    type: type === Number || type instanceof NumberField ? "number" : "text",
    value: String(current),
  });
}

function settingRow(setting: SettingConfig): HTMLElement {
  const { namespace, key, name, hint, requiresReload } = setting;
  const control = Object.assign(controlFor(setting), { name: `${namespace}.${key}`, ariaLabel: say(name) });
  control.addEventListener("change", () => {
    const value = control.type === "checkbox" ? (control as HTMLInputElement).checked : control.value;
    game.settings.set(namespace, key, control.type === "number" ? Number(value) : value).then(
      () => requiresReload && notifications.info("This setting takes effect after a reload."),
      (error: unknown) => notifications.error(messageOf(error)),
    );
  });
  const label = h("label", { class: "form-group" }, h("span", {}, say(name)), control);
  return h("div", { class: "setting" }, label, h("p", { class: "hint" }, say(hint)));
}

function menuRow({ type: Menu, label, hint, icon: glyph }: MenuConfig): HTMLElement {
  const open = button(
    { onclick: () => new Menu().render({ force: true }) },
    glyph && icon(glyph),
    say(label),
  );
  return h("div", { class: "setting" }, open, h("p", { class: "hint" }, say(hint)));
}

export function createSettingsTab(): Panel {
  return new Panel("settings", changesOf("Setting"), ({ element }) => {
    const { isGM } = game.user;
    const menus = [...game.settings.menus.values()].filter(({ restricted }) => isGM || !restricted);
    const settings = [...game.settings.settings.values()].filter(
      ({ config, scope }) => config && (isGM || scope !== "world"),
    );
    const title = h("h2", {}, `${game.system.title} ${game.system.version}`);
    element.replaceChildren(title, ...menus.map(menuRow), ...settings.map(settingRow));
  });
}
