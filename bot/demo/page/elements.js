// Helpers for finding, making and replacing the page's elements.

export const byId = (id) => document.getElementById(id);

/**
 * Make an element, as in `make("p.note", { title }, child)`.
 * A string child is text, never markup, and an empty child is left out.
 */
export function make(selector, properties = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = Object.assign(document.createElement(tag), properties);
  element.classList.add(...classes);
  element.append(...children.flat().filter(Boolean));
  return element;
}

/**
 * Run `change`, which replaces the buttons in `parent()`, and move the focus to the new button with the same `place`.
 * If there is none, the parent takes the focus, so that a second Enter presses nothing.
 */
export function keepingFocus(parent, change) {
  const focused = document.activeElement;
  const hadFocus = parent().contains(focused);
  change();
  if (!hadFocus) return;
  const successor = [...parent().querySelectorAll("button")].find(({ place }) => place && place === focused.place);
  (successor ?? parent()).focus({ preventScroll: true });
}

export function avatar({ name, bot }) {
  if (bot) return make("img.avatar", { src: "icon.svg", alt: "" });
  return make(`span.avatar.player-${name.at(-1)}`, { ariaHidden: "true" }, name.at(-1));
}
