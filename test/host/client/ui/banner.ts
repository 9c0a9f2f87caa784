import { game } from "../../core/game.ts";
import { USER_IDS, type UserName } from "../../shared/users.ts";
import { h } from "../dom.ts";
import { Panel } from "./panel.ts";
import type { Layout } from "./sidebar.ts";

export interface Visit {
  user: UserName;
  lang: string;
  theme: string;
  layout: Layout;
}

const WARNING: Record<string, string> = {
  en: "A preview, not Foundry VTT",
  ru: "Это демонстрация, а не Foundry VTT",
};

function switcher(visit: Visit, key: keyof Visit, choices: [value: string, label: string][]): HTMLElement {
  const links = choices.map(([value, label]) => {
    const href = `/?${new URLSearchParams({ ...visit, [key]: value }).toString()}`;
    return h("a", { href, "aria-current": visit[key] === value && "true" }, label);
  });
  return h("span", { class: "switcher" }, ...links);
}

export function createBanner(visit: Visit): Panel {
  return new Panel("banner", ["userConnected"], ({ element }) => {
    const seats = (["gm", "player1", "player2"] as const).map((name): [string, string] => {
      const user = game.users.get(USER_IDS[name]);
      return [name, `${user?.active ? "●" : "○"} ${user?.name ?? name}`];
    });
    element.replaceChildren(
      h("strong", {}, game.system.title),
      h("span", { class: "warning" }, WARNING[visit.lang] ?? WARNING.en),
      switcher(visit, "user", seats),
      switcher(visit, "lang", Object.entries({ en: "English", ru: "Русский" })),
      switcher(visit, "theme", Object.entries({ light: "Light", dark: "Dark" })),
    );
  });
}
