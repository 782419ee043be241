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
