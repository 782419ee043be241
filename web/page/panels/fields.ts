// The fields of the form under Set up.

import { find } from "../dom.ts";

/** A browser is slow to lay out more text than this. */
export const MOST_CHARACTERS_SHOWN = 20_000;

export function field(name: string): HTMLInputElement {
  return find("form", "setup-form").elements.namedItem(name) as HTMLInputElement;
}

/** A field that is blank or unchecked has no value. */
export function valueIn(field: HTMLInputElement): string | undefined {
  const isSet = field.type === "checkbox" ? field.checked : field.value.trim() !== "";
  return isSet ? field.value : undefined;
}

export function show(field: HTMLInputElement, value?: string): void {
  if (valueIn(field) === value) return;
  if (field.type === "checkbox") field.checked = value !== undefined;
  else field.value = value ?? "";
}

/** Answers a press that cannot be served, because the form is refused or its input is empty. */
export function pointToRefusal(): void {
  const error = find("pre", "form-error");
  if (error.textContent) error.scrollIntoView({ block: "nearest" });
  else field("input").focus();
}
