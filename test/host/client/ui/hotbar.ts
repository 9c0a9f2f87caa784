import { game } from "../../core/game.ts";
import { Hooks } from "../../core/hooks.ts";
import { acceptDrops, button, h } from "../dom.ts";
import { changesOf, Panel } from "./panel.ts";

const SLOTS = Array.from({ length: 10 }, (_, index) => index + 1);

export function createHotbar(): Panel {
  const hotbar = new Panel("hotbar", [...changesOf("Macro"), "updateUser"], ({ element }) => {
    const slots = SLOTS.map((slot) => {
      const macro = game.macros.get(game.user.hotbar[slot]);
      const label = macro?.name ?? `Empty slot ${String(slot)}`;
      const attributes = {
        "data-slot": slot,
        "aria-label": label,
        title: label,
        onclick: () => macro?.execute(),
      };
      return button(attributes, macro && h("img", { src: macro.img, alt: "" }));
    });
    element.replaceChildren(...slots);
  });
  acceptDrops(hotbar.element, (data, { target }) => {
    const slot = (target as Element).closest<HTMLElement>("[data-slot]")?.dataset.slot;
    if (slot) Hooks.call("hotbarDrop", hotbar, data, Number(slot));
  });
  return hotbar;
}
