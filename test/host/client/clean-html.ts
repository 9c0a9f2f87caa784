import { ALLOWED_ATTRIBUTES, ALLOWED_TAGS } from "../shared/allowed-html.ts";

function isAllowed(tag: string, { name, value }: Attr): boolean {
  const names = [...(ALLOWED_ATTRIBUTES["*"] ?? []), ...(ALLOWED_ATTRIBUTES[tag] ?? [])];
  return names.includes(name.replace(/^(data|aria)-.*/, "$1-*")) && !/^\s*javascript:/i.test(value);
}

export function cleanHTML(html: string): string {
  const template = Object.assign(document.createElement("template"), { innerHTML: html });
  for (const element of template.content.querySelectorAll("*")) {
    if (!ALLOWED_TAGS.includes(element.localName)) element.remove();
    for (const attribute of [...element.attributes]) {
      if (!isAllowed(element.localName, attribute)) element.removeAttributeNode(attribute);
    }
  }
  return template.innerHTML;
}
