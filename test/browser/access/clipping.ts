/** Finds text that a reader cannot see whole. */
import type { Locator } from "playwright-core";

/** Each fault as "kind: text". Text that is only scrolled out of view, up or down, is no fault. */
export function clippedTextIn(subject: Locator) {
  return subject.evaluateAll((roots) => {
    const SLACK = 1.5;
    // A longer word or field is a user's own, and may have to break or scroll.
    const [LONGEST_WORD, LONGEST_LABEL] = [18, 45];
    const faults = new Set<string>();
    const range = document.createRange();

    const isShown = (element: Element) =>
      element.checkVisibility() && !element.closest(".faf-unseen, .window-header, select, textarea");

    function faultOf(line: DOMRect, holder: Element) {
      let isScrolled = false;
      for (let box: Element | null = holder; box; box = box.parentElement) {
        const { display, position, overflowY, borderBottomWidth } = getComputedStyle(box);
        if (display === "inline" || display === "contents") continue;
        const { left, right, top, bottom } = box.getBoundingClientRect();
        if (line.left < left - SLACK || line.right > right + SLACK) return "too wide";
        isScrolled ||= overflowY === "auto" || overflowY === "scroll";
        // A line's box is taller than its letters.
        const margin = line.height / 4;
        const isOutside = line.top + margin < top || line.bottom - margin > bottom;
        const hasEdge = overflowY !== "visible" || borderBottomWidth !== "0px";
        if (isOutside && hasEdge && !isScrolled) return "too tall";
        if (position === "fixed") break;
      }
      return null;
    }

    const elements = roots.flatMap((root) => [root, ...root.querySelectorAll("*")]);
    for (const node of elements.flatMap(({ childNodes }) => [...childNodes])) {
      if (!(node instanceof Text)) continue;
      const [text, holder] = [node.data.trim(), node.parentElement!];
      if (!text || !isShown(holder)) continue;
      range.selectNodeContents(node);
      const lines = [...range.getClientRects()].filter(({ width }) => width > 0);
      for (const fault of lines.map((line) => faultOf(line, holder)))
        if (fault) faults.add(`${fault}: ${text}`);
      if (lines.length < 2) continue;
      for (const { 0: word, index } of node.data.matchAll(/\p{L}+/gu)) {
        range.setStart(node, index);
        range.setEnd(node, index + word.length);
        if (word.length <= LONGEST_WORD && range.getClientRects().length > 1)
          faults.add(`broken word: ${word}`);
      }
    }

    const ruler = document.createElement("canvas").getContext("2d")!;
    for (const field of elements) {
      if (!(field instanceof HTMLInputElement || field instanceof HTMLSelectElement)) continue;
      if (!field.checkVisibility() || !["text", "number", "select-one"].includes(field.type)) continue;
      const isList = field instanceof HTMLSelectElement;
      const text = isList ? (field.selectedOptions[0]?.text ?? "") : field.value || field.placeholder;
      const isTyped = field.type === "text" && field.value !== "";
      if (isTyped || text.length > LONGEST_LABEL) continue;
      const { fontStyle, fontWeight, fontSize, fontFamily, paddingLeft, paddingRight } =
        getComputedStyle(field);
      ruler.font = `${fontStyle} ${fontWeight} ${fontSize} ${fontFamily}`;
      const room = field.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
      if (ruler.measureText(text).width > room + SLACK) faults.add(`cut in its field: ${text}`);
    }
    return [...faults];
  });
}

/** Looks at a window at the least size that its user can drag it to. Null for what has only one size. */
export async function atMinimumSize<Result>(subject: Locator, look: () => Promise<Result>) {
  const style = await subject.first().evaluate((element) => {
    const frame = element.closest<HTMLElement>(".application:has(.window-resize-handle)");
    if (!frame) return null;
    const { cssText } = frame.style;
    frame.style.width = "0";
    if (parseFloat(getComputedStyle(frame).minHeight) > 0) frame.style.height = "0";
    return cssText;
  });
  if (style === null) return null;
  const result = await look();
  await subject.evaluate(
    (element, style) => element.closest(".application")!.setAttribute("style", style),
    style,
  );
  return result;
}
