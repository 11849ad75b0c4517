// Turns a message into elements. The only raw HTML used is the server's rendering of markdown, which escapes all text.

import { avatar, byId, make } from "./elements.js";
import { writeTimes } from "./times.js";

const BUTTON_STYLES = { 1: "primary", 2: "secondary", 3: "success", 4: "danger" }; // by Discord's numbers

/** Make an element that holds rendered markdown, unless there is none. */
const rich = (selector, innerHTML) => innerHTML && make(`${selector}.rich`, { innerHTML });

/** Make the element for a message. `act` tells the demo what the player does to it, such as pressing a button. */
export function draw(message, act) {
  const { author, used } = message;
  const time = make("time");
  Object.assign(time.dataset, { at: message.at, style: "t" });
  const element = make(
    message.private ? "article.private" : "article",
    { id: message.id, message, tabIndex: -1 },
    used && make("div.used", {}, make("b", {}, used.player), " used ", make("span.mention", {}, `/${used.command}`)),
    avatar(author),
    make("div.byline", {}, make("b", {}, author.name), author.bot && make("span.tag", {}, "APP"), time),
    make(
      "div.body",
      {},
      message.thinking && make("div.quiet", {}, `${author.name} is thinking…`),
      rich("div", message.html),
      message.files.map(file),
      message.embeds.map(embed),
      message.rows.map((items, number) => row(items, number, act)),
      message.private &&
        make("div.quiet", {}, "Only you can see this · ", make("button", { onclick: () => act({ dismiss: true }) }, "Dismiss")),
    ),
  );
  for (const link of element.querySelectorAll("a:not([download])")) Object.assign(link, { target: "_blank", rel: "noreferrer" });
  writeTimes(element);
  return element;
}

function file({ name, alt, size, url }) {
  if (url.startsWith("data:image/")) return make("img.picture", { src: url, alt, title: alt });
  return make("a.file", { href: url, download: name }, name, make("small", {}, `${Math.ceil(size / 1024)} KB · Download`));
}

function embed({ colour, title, html, image }) {
  const element = make(image ? "div.embed.pictured" : "div.embed", {}, rich("div.title", title), rich("div", html), image && file(image));
  if (colour != null) element.style.borderColor = `#${colour.toString(16).padStart(6, "0")}`;
  return element;
}

function row(items, number, act) {
  const placed = (item, column) => Object.assign(control(item, act), { place: `${number},${column}` });
  return make("div.row", {}, items.map(placed));
}

/** Make a button, or a menu's button if the item has options. */
function control(item, act) {
  const press = (value) => act({ press: item.custom_id, value });
  // This uses `ariaDisabled`, because a `disabled` button would lose the keyboard's focus after its own move.
  const button = (style, label, onclick) =>
    make(`button.control.${style}`, item.disabled ? { ariaDisabled: "true" } : { onclick }, label);
  if (!item.options) return button(BUTTON_STYLES[item.style], item.label, () => press());
  const chosen = item.options.find((option) => option.default);
  const label = chosen ? chosen.label : item.placeholder;
  return Object.assign(button("menu", label, () => openMenu(item, press)), { ariaHasPopup: "dialog" });
}

// A menu opens under the finger, so the second half of a double tap would land on one of its options.
const isSecondTap = (click) => click.detail > 1;

function openMenu({ placeholder, options }, choose) {
  const menu = byId("menu");
  const choice = (option) => {
    const onclick = (click) => {
      if (isSecondTap(click)) return;
      menu.close();
      choose(option.value);
    };
    return make(option.default ? "button.chosen" : "button", { autofocus: option.default, onclick }, option.label);
  };
  menu.replaceChildren(make("h2", {}, placeholder), ...options.map(choice));
  menu.onclick = (click) => {
    if (click.target === menu && !isSecondTap(click)) menu.close();
  };
  menu.onkeydown = (event) => {
    const next = { ArrowDown: "nextElementSibling", ArrowUp: "previousElementSibling" }[event.key];
    if (!next) return;
    event.preventDefault();
    event.target[next]?.focus();
  };
  menu.showModal();
}
