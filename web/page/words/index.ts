// The page's words in the reader's language. What the library writes stays in English.

import { write } from "../dom.ts";
import { en, type Key, type Words } from "./en.ts";
import { ko } from "./ko.ts";
import { zh } from "./zh.ts";

export type { Key };
export type Phrase = [key: Key, ...values: (string | number)[]];

const LANGUAGES = new Map<string, Words>([
  ["en", en],
  ["ko", ko],
  ["zh", zh],
]);
const STORAGE_KEY = "parlor.language";

let words: Words = en;

/** The language that the reader chose before, or else the first of the browser's that is known. */
export function preferredLanguage(): string {
  const wishes = [storage()?.getItem(STORAGE_KEY), ...navigator.languages];
  return wishes.map((tag) => tag?.split("-")[0] ?? "").find((tag) => LANGUAGES.has(tag)) ?? "en";
}

export function rememberLanguage(language: string): void {
  storage()?.setItem(STORAGE_KEY, language);
}

export function setLanguage(language: string): void {
  words = LANGUAGES.get(language) ?? en;
  document.documentElement.lang = language;
  for (const element of document.querySelectorAll<HTMLElement>("[data-say], [data-label]")) {
    translate(element);
  }
}

export function isKey(key: string): key is Key {
  return Object.hasOwn(en, key);
}

export function retell(mistake: { name: string; sentence: string }): string {
  return words.mistakes?.[mistake.name] ?? mistake.sentence;
}

export function phrase(...[key, ...values]: Phrase): string {
  return words[key].replace(/\{(\d)\}/g, (_, place) => values[place]?.toLocaleString("en") ?? "");
}

/** Sets an element's text, now and whenever the language changes. With no phrase, it is empty. */
export function say<E extends HTMLElement>(element: E, ...[key, ...values]: Phrase | []): E {
  Object.assign(element.dataset, { say: key ?? "", values: JSON.stringify(values) });
  translate(element);
  return element;
}

function translate(element: HTMLElement): void {
  const { say, label, values = "[]" } = element.dataset;
  if (label) element.ariaLabel = phrase(label as Key);
  if (say === undefined) return;
  write(element, say && phrase(say as Key, ...JSON.parse(values)));
}

/** A browser that blocks site data throws at the mere mention of it. */
function storage(): Storage | undefined {
  try {
    return localStorage;
  } catch {
    return undefined;
  }
}
