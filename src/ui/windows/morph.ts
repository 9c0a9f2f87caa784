import { isControl, isEditorOpen, keepingDraft } from "./controls.ts";

/** The attributes that say which thing an element stands for, so that it is never reused for another. */
const IDENTITY = ["id", "name", "type", "data-item-id", "data-uuid", "data-key", "data-path", "data-action"];

const FIELDS = "input, select, textarea, prose-mirror";

const renderedMarkup = new WeakMap<Element, string>();

/** Call it on freshly rendered HTML: once in the page, an editor rewrites itself and cannot be compared. */
export function noteEditors(fresh: Element): void {
  for (const editor of fresh.querySelectorAll("prose-mirror")) renderedMarkup.set(editor, editor.outerHTML);
}

/**
 * Makes `live` look like `fresh` while keeping its elements. Foundry replaces them on every render, and that loses
 * typed text, the caret, focus, scrolling, an open editor and any click that is half way through.
 */
export function morph(live: Element, fresh: Element): void {
  const focused = live.ownerDocument.activeElement as HTMLElement | null;
  morphElement(live, fresh);
  // Moving a row takes the focus off its buttons.
  if (focused?.isConnected && focused !== live.ownerDocument.activeElement) focused.focus();
}

function morphElement(live: Element, fresh: Element): void {
  // Foundry's own elements build their insides themselves, and so are kept or replaced whole.
  if (live.localName.includes("-")) {
    if (!isEditorOpen(live) && renderedMarkup.get(live) !== fresh.outerHTML) live.replaceWith(fresh);
    return;
  }
  // What a field holds is not in its markup.
  if (live.isEqualNode(fresh) && !isControl(live) && !live.querySelector(FIELDS)) return;
  const patch = (): void => {
    copyAttributes(live, fresh);
    morphChildren(live, fresh);
  };
  if (isControl(live)) keepingDraft(live, patch);
  else patch();
}

function copyAttributes(live: Element, fresh: Element): void {
  // Whether a <details> is open is the reader's choice, and a button is busy until its action ends.
  const names = [...live.getAttributeNames(), ...fresh.getAttributeNames()].filter(
    (name) => !["open", "aria-busy"].includes(name),
  );
  for (const name of names) {
    const value = fresh.getAttribute(name);
    if (value === null) live.removeAttribute(name);
    else if (value !== live.getAttribute(name)) live.setAttribute(name, value);
  }
}

function morphChildren(live: Element, fresh: Element): void {
  const spare = new Map<string, ChildNode[]>();
  for (const node of live.childNodes) {
    const identity = identityOf(node);
    spare.set(identity, [...(spare.get(identity) ?? []), node]);
  }
  const pairs = [...fresh.childNodes].map((node) => ({ node, kept: spare.get(identityOf(node))?.shift() }));
  for (const node of [...spare.values()].flat()) node.remove();

  // Text is placed around the kept elements, since an element that is moved loses its state.
  let next = live.firstChild;
  for (const { node, kept } of pairs) {
    const placed = kept ?? node;
    while (kept && isElement(kept) && next && !isElement(next)) next = next.nextSibling;
    if (placed === next) next = next.nextSibling;
    else live.insertBefore(placed, next);

    if (kept && isElement(kept)) morphElement(kept, node as Element);
    else if (kept && kept.nodeValue !== node.nodeValue) kept.nodeValue = node.nodeValue;
  }
}

/** A wrapper is known by its first class and by the field inside it. */
function identityOf(node: Node): string {
  if (!isElement(node)) return node.nodeName;
  if (node.localName.includes("-")) return `${node.localName} ${node.getAttribute("name")}`;
  const field = node.matches(".faf-field, .faf-check") && node.querySelector("[name]")?.getAttribute("name");
  return [
    node.localName,
    node.classList[0],
    field,
    ...IDENTITY.map((name) => node.getAttribute(name)),
  ].join();
}

/** `instanceof` fails for a node in a detached window. */
function isElement(node: Node): node is Element {
  return node.nodeType === Node.ELEMENT_NODE;
}
