import type { World } from "../../host/shared/protocol.ts";

/** Laying out and painting take most of a page's time, and code that reads the DOM needs neither. */
export const STOP_PAINTING = 'document.body.style.display = "none";';

/**
 * The exports of a module as source text, to run in a page. Those functions may refer to one another and to the page's
 * globals, and to nothing else. `__name` is a helper that the TypeScript loader weaves into them.
 */
export function asScript(exports: object): string {
  return Object.entries({ __name: (value: unknown) => value, ...exports })
    .map(([name, value]) => `const ${name} = ${String(value)};`)
    .join("\n");
}

/** A script that opens every sheet of a saved world, and gives the UUIDs of those that do not show their name. */
export function sheetsNotShown(world: World) {
  const documents = [
    ...world.Item!.map(({ _id, name }) => [`Item.${_id}`, name]),
    ...world.Actor!.flatMap(({ _id, name, items }) => [
      [`Actor.${_id}`, name],
      ...(items as World[string]).map((item) => [`Actor.${_id}.Item.${item._id}`, item.name]),
    ]),
  ];
  return `(async () => {
      const unshown = [];
      for (const [uuid, name] of ${JSON.stringify(documents)}) {
        const sheet = await (await fromUuid(uuid))?.sheet.render({ force: true });
        if (!sheet?.element.querySelector(".window-content").innerHTML.includes(name)) unshown.push(uuid);
        await sheet?.close();
      }
      return unshown;
    })()`;
}
