/** What a user enters in the fields of cards. It is copied into the page as hands.ts is. */
import type { Turn } from "./hands.ts";

/** Opens the intent of a recent card, and then changes one field of any. */
export async function typeOnCard({ random, done }: Turn) {
  const latest = <Found extends Element>(selector: string) =>
    [...document.querySelectorAll<Found>(`#chat .faf-card:not(.faf-card-continued) ${selector}`)].slice(-8);
  random.pick(latest<HTMLElement>('[data-panel="intent"][aria-expanded="false"]'))?.click();
  await new Promise((resolve) => setTimeout(resolve, 30));
  const field = random.pick(latest<HTMLInputElement | HTMLSelectElement>("[data-change]:enabled"));
  if (!field) return;
  if (field instanceof HTMLSelectElement) field.selectedIndex = random.below(field.length);
  else if (["radio", "checkbox"].includes(field.type)) field.checked = !field.checked;
  else field.value = field.type === "number" ? String(random.below(5)) : `Word ${random.below(1e6)}`;
  for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
  done.push(field.dataset.change!);
}
