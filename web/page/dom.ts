// Finding and making elements. Text is only ever set as text, never parsed as markup.

type Tags = HTMLElementTagNameMap;

export function find<Tag extends keyof Tags>(tag: Tag, id: string): Tags[Tag] {
  const element = document.querySelector<Tags[Tag]>(`${tag}#${id}`);
  if (!element) throw new Error(`the page has no ${tag}#${id}`);
  return element;
}

export function make<Tag extends keyof Tags>(
  tag: Tag,
  properties: Partial<Tags[Tag]> = {},
  ...children: (Node | string)[]
): Tags[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** Sets or clears each `data-` attribute, for the style sheet. */
export function mark(element: Element, marks: Record<string, boolean>): void {
  for (const [name, isSet] of Object.entries(marks)) element.toggleAttribute(`data-${name}`, isSet);
}

/** Unlike `disabled`, this leaves the keyboard's focus where it is. */
export function enable(button: HTMLElement, isEnabled: boolean): void {
  button.ariaDisabled = String(!isEnabled);
}

export function onPress(button: HTMLElement, action: () => void): void {
  button.addEventListener("click", () => {
    if (button.ariaDisabled !== "true") action();
  });
}

/** A screen reader speaks a live region whenever it is written to, even with the same text. */
export function write(element: HTMLElement, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** Writing to a field moves its caret, even with the same text. */
export function fill(field: { value: string }, text: string): void {
  if (field.value !== text) field.value = text;
}
