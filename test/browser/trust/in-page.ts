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
