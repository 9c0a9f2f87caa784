import { game } from "../../core/game.ts";
import { Hooks } from "../../core/hooks.ts";
import { iconButton } from "../dom.ts";
import { Panel } from "./panel.ts";

interface Tool {
  name: string;
  title: string;
  icon: string;
  visible?: boolean;
  onChange?: (event: Event, active: boolean) => void;
}

export function createSceneControls(): Panel {
  const tokens = { name: "tokens", tools: {} as Record<string, Tool> };
  // The tools are gathered once, and again only when a render asks for a reset.
  const gather = (): boolean =>
    Hooks.callAll("getSceneControlButtons", { tokens: Object.assign(tokens, { tools: {} }) });
  gather();
  const panel = new Panel("scene-controls", [], ({ element }) => {
    const tools = Object.values(tokens.tools).filter(({ visible }) => visible !== false);
    const buttons = tools.map(({ name, title, icon, onChange }) =>
      iconButton(game.i18n.localize(title), icon, {
        "data-tool": name,
        onclick: (event: Event) => onChange?.(event, true),
      }),
    );
    element.replaceChildren(...buttons);
  });
  const render = panel.render.bind(panel);
  return Object.assign(panel, {
    render({ reset = false } = {}): Promise<Panel> {
      if (reset) gather();
      return render();
    },
  });
}
