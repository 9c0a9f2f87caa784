import { CONFIG, type Enricher } from "../core/config.ts";
import type { Document } from "../core/documents/document.ts";
import { fromUuid } from "../core/documents/uuid.ts";
import { reportError } from "../core/runtime.ts";
import type { Data } from "../shared/data.ts";
import { getDragEventData, h, icon, parseHTML } from "./dom.ts";

const contentLinks: Enricher = {
  pattern: /@UUID\[([^\]#]+)(?:#[^\]]*)?\](?:{([^}]+)})?/g,
  async enricher([, uuid = "", label]) {
    const target = await fromUuid(uuid);
    const name = label ?? target?.name ?? uuid;
    if (!target) return h("a", { class: "content-link broken" }, icon("fa-link-slash"), name);
    const data = { "data-link": true, "data-uuid": uuid, "data-type": target.documentName };
    return h("a", { class: "content-link", draggable: "true", ...data }, icon("fa-file-lines"), name);
  },
};

function textNodesOf(root: HTMLElement): Text[] {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const nodes: Text[] = [];
  while (walker.nextNode()) nodes.push(walker.currentNode as Text);
  return nodes;
}

function wrapped(element: HTMLElement, { id, onRender }: Enricher): HTMLElement {
  if (!id || !onRender) return element;
  const wrapper = document.createElement("enriched-content");
  wrapper.setAttribute("enricher", id);
  wrapper.append(element);
  return wrapper;
}

async function applyEnricher(root: HTMLElement, config: Enricher, options: Data): Promise<void> {
  for (const node of textNodesOf(root)) {
    for (const match of [...node.data.matchAll(config.pattern)].reverse()) {
      const element = await Promise.resolve(config.enricher(match, options)).catch(reportError);
      if (!element) continue;
      const found = node.splitText(match.index);
      found.splitText(match[0].length);
      found.replaceWith(wrapped(element, config));
    }
  }
}

const implementation = {
  getDragEventData,

  /** Sanitises nothing. */
  async enrichHTML(html: string | null, options: Data = {}): Promise<string> {
    const root = parseHTML(html ?? "");
    if (!options.secrets)
      for (const secret of root.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
    for (const secret of root.querySelectorAll("section.secret")) {
      const block = document.createElement("secret-block");
      secret.replaceWith(block);
      block.append(secret);
    }
    for (const config of [contentLinks, ...CONFIG.TextEditor.enrichers])
      await applyEnricher(root, config, options);
    return root.innerHTML;
  },
};

export const TextEditor = { ...implementation, implementation };

export async function openDocument(target: Document | null): Promise<void> {
  const isPage = target?.documentName === "JournalEntryPage";
  await (isPage ? target.parent : target)?.sheet?.render({
    force: true,
    ...(isPage ? { pageId: target.id } : {}),
  });
}

export function activateContentLinks(body: HTMLElement): void {
  const linkOf = ({ target }: Event): DOMStringMap | undefined =>
    (target as Partial<Element>).closest?.<HTMLElement>("a[data-link]")?.dataset;
  body.addEventListener("click", (event) => {
    const link = linkOf(event);
    if (link) void fromUuid(link.uuid).then(openDocument);
  });
  body.addEventListener("dragstart", (event) => {
    const link = linkOf(event);
    if (link) event.dataTransfer?.setData("text/plain", JSON.stringify({ type: link.type, uuid: link.uuid }));
  });
}
