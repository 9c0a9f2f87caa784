/** The screens are loaded when first opened. */
import { isActor } from "../../foundry/documents.ts";
import { valueAt } from "../../commands/source.ts";
import { currentScene } from "../stage/cast.ts";

export async function openGmScreen(): Promise<unknown> {
  return (await import("./gm-screen.ts")).FateScreen.open();
}

export async function openScenePanel(): Promise<unknown> {
  return (await import("./scene-panel.ts")).ScenePanel.open();
}

/** Players get the panel unasked when they join, and when the GM moves on, if the scene has anything to show. */
export function presentScenes(): void {
  const present = (): void => {
    const hasKnownAspects = currentScene()?.system.aspects.some(({ system }) => !system.hidden);
    if (hasKnownAspects && !game.user.isGM) void openScenePanel();
  };
  Hooks.once("ready", present);
  Hooks.on("updateActor", (actor, changes) => {
    if (isActor(actor, "fateScene") && valueAt(changes, "system.current") === true) present();
  });
}
