import { configOf } from "../../core/config.ts";
import type { Actor } from "../../core/documents/actor.ts";
import type { Scene, TokenDocument } from "../../core/documents/scene.ts";
import { controlledTokens, type Token } from "../../core/documents/token.ts";
import { fromUuid } from "../../core/documents/uuid.ts";
import { game } from "../../core/game.ts";
import { strict } from "../../core/runtime.ts";
import { asData, type Data } from "../../shared/data.ts";
import { acceptDrops, button, dragging, h, iconButton } from "../dom.ts";
import { toggleCombatant } from "./combat-tracker.ts";
import { changesOf, Panel } from "./panel.ts";

const TOKEN_CENTRE = 40;

const activeScene = (): Scene | null =>
  "scenes" in game ? (game.scenes.find(({ active }) => active) ?? null) : null;

/** With no scene there is no token layer, as with Foundry's canvas turned off. */
export const canvas = strict("canvas", {
  get scene(): Scene | null {
    return activeScene();
  },
  get ready(): boolean {
    return activeScene() !== null;
  },
  get tokens(): object | undefined {
    const placeables = activeScene()?.tokens.map((token) => token.object);
    const get = (id: string): Token | undefined => placeables?.find((token) => token.id === id);
    return placeables && strict("canvas.tokens", { placeables, controlled: [...controlledTokens], get });
  },
});

function barOf(token: TokenDocument, name: string): HTMLElement | false {
  const { type, attribute, value, max } = token.getBarAttribute(name) ?? {};
  const numbers = { value: Number(value), max: Number(max) };
  return type === "bar" && h("meter", { class: name, "aria-label": String(attribute), ...numbers });
}

function tokenView(token: TokenDocument): HTMLElement {
  const { actor, object, name, x, y } = token;
  const open = (): unknown => actor?.sheet?.render({ force: true });
  const face = button(
    {
      class: "face",
      "aria-pressed": String(object.controlled),
      onclick: () => object.control(),
      ondblclick: open,
    },
    h("img", { src: token.texture.src, alt: "Select", draggable: "false" }),
  );
  const tools = [
    iconButton("Target", "fa-crosshairs", {
      "aria-pressed": String(object.isTargeted),
      onclick: () => object.setTarget(!object.isTargeted),
    }),
    Boolean(actor?.visible) && iconButton("Open Sheet", "fa-address-card", { onclick: open }),
    game.user.isGM &&
      iconButton("Toggle Combat State", "fa-shield-halved", { onclick: () => toggleCombatant(token) }),
  ];
  const effects =
    actor?.effects.map((effect) => h("img", { src: effect.img ?? undefined, alt: effect.name })) ?? [];
  const place = {
    style: `left: ${String(x)}px; top: ${String(y)}px`,
    ...(token.isOwner ? dragging(token.toDragData()) : {}),
  };
  return h(
    "div",
    { class: "token", role: "group", "aria-label": name, "data-actor-uuid": actor?.uuid, ...place },
    face,
    h("div", { class: "effects" }, ...effects),
    barOf(token, "bar1"),
    barOf(token, "bar2"),
    h("span", { class: "nameplate" }, name),
    h("div", { class: "tools" }, ...tools),
  );
}

async function placeToken(dropped: Actor, spot: Data): Promise<void> {
  const data = game.actors.fromCompendium(dropped, { clearFolder: true });
  const actor = dropped.pack ? ((await game.actors.documentClass.create(data)) as Actor) : dropped;
  const scene =
    activeScene() ?? ((await configOf("Scene").documentClass.create({ name: "Map", active: true })) as Scene);
  const prototype = asData(actor.toObject().prototypeToken);
  const looks = prototype.name ? {} : { name: actor.name, texture: { src: actor.img } };
  await scene.createEmbeddedDocuments("Token", [{ ...prototype, ...looks, ...spot, actorId: actor.id }]);
}

export function createBoard(): Panel {
  const hooks = [...changesOf("Scene", "Token", "Actor", "ActiveEffect"), "controlToken", "targetToken"];
  const board = new Panel("board", hooks, ({ element }) => {
    const tokens = activeScene()?.tokens.filter(({ hidden }) => game.user.isGM || !hidden) ?? [];
    element.replaceChildren(...tokens.map(tokenView));
  });
  acceptDrops(board.element, async ({ type, uuid }, event) => {
    const { left, top } = board.element.getBoundingClientRect();
    const spot = { x: event.x - left - TOKEN_CENTRE, y: event.y - top - TOKEN_CENTRE };
    const dropped = await fromUuid(uuid);
    if (type === "Token") await dropped?.update(spot);
    else if (type === "Actor" && dropped && game.user.isGM) await placeToken(dropped as Actor, spot);
  });
  return board;
}
