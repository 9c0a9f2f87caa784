/** The second line of a copied sheet names the system and the type, so that it can be read back exactly. */
import { term, type Language } from "../../../lib/words.ts";
import { BETWEEN_RUNS } from "../posts/post.ts";
import type { Form } from "./form.ts";

const SYSTEM = term("Fate & Family", "Судьба и Семья");

export function signatureOf(form: Form, language: Language): string {
  return `${SYSTEM[language]}${BETWEEN_RUNS}${form.term[language]}`;
}

export function signedForm(text: string, forms: readonly Form[]): Form | undefined {
  return forms.find((form) => text === signatureOf(form, "en") || text === signatureOf(form, "ru"));
}
