// Connects the page to the demo, and shows each update of the screen that the demo sends.

import * as composer from "./composer.js";
import { avatar, byId, keepingFocus, make } from "./elements.js";
import { openForm } from "./form.js";
import { draw } from "./messages.js";
import { setClock, written } from "./times.js";

const RETRY_MS = 500;
const GROUP_SECONDS = 420; // one author's messages share a heading for this long
const SIGNS = { text: "#", direct: "@", thread: "↳" };

// The player, channel and languages that this page shows. Each tab keeps its own, so two tabs can be two players.
const view = JSON.parse(sessionStorage.view ?? '{ "player": "0", "channel": "0", "locales": {} }');
const scroller = byId("scroller");
const log = byId("messages");
let socket;
let surroundings; // what was last drawn around the messages, as JSON
let drawn = Promise.resolve(); // updates wait on this, so that they are shown in order
let awaitingAnswer = false;

function connect() {
  socket = new WebSocket(`ws://${location.host}/chat`);
  socket.onopen = () => {
    showStopped(false);
    changeView({});
  };
  socket.onclose = () => {
    showStopped(true);
    setTimeout(connect, RETRY_MS);
  };
  socket.onmessage = ({ data }) => {
    const received = JSON.parse(data);
    if (received.screen) drawn = drawn.then(() => show(received.screen)).catch(reportError);
    else if (received.notice) composer.notify(received);
    else composer.offer(received);
  };
}

function showStopped(stopped) {
  byId("stopped").hidden = !stopped;
  document.body.classList.toggle("stopped", stopped);
}

/** Send a request to the demo. Return false if the page is not connected. */
function send(request) {
  if (socket.readyState !== WebSocket.OPEN) return false;
  socket.send(JSON.stringify(request));
  if (!request.suggest) {
    awaitingAnswer = true;
    composer.notify({ notice: "" });
  }
  return true;
}

/** Change the player, channel or languages that the page shows, and ask the demo for that screen. */
function changeView(change) {
  send(Object.assign(view, change));
}

/** Apply one update from the demo, and scroll to the newest message unless the player is reading older ones. */
async function show(screen) {
  setClock(screen.now, screen.locale);
  const fresh = screen.changed.map((message) => draw(message, (action) => send({ message: message.id, ...action })));
  // Nothing is swapped in until its picture can be painted, so a board never flickers.
  const pictures = fresh.flatMap((element) => [...element.querySelectorAll(".picture")]);
  await Promise.allSettled(pictures.map((picture) => picture.decode()));

  const moved = screen.player !== log.dataset.player || screen.channel !== log.dataset.channel;
  const arrived = fresh.some((element) => !byId(element.id));
  // The scroller is laid out from the bottom, where its scrollTop is 0.
  const follow = moved || scroller.scrollTop > -40 || (arrived && awaitingAnswer);
  showMessages(screen, fresh);
  if (follow) scroller.scrollTop = 0;
  if (fresh.some(({ message }) => message.author.bot)) awaitingAnswer = false;

  Object.assign(log.dataset, { player: screen.player, channel: screen.channel });
  showSurroundings(screen);
  if (screen.form) openForm(screen.form, screen.locale, send);
}

/** Put the changed messages in place, remove deleted ones, and group the rest by author and by day. */
function showMessages({ order, player }, fresh) {
  const kept = new Set(order);
  for (const element of [...log.children]) if (!kept.has(element.id)) element.remove();
  for (const element of fresh) {
    const old = byId(element.id);
    if (old) {
      keepingFocus(() => byId(element.id), () => old.replaceWith(element));
    } else {
      const laterIds = order.slice(order.indexOf(element.id) + 1);
      const nextShown = laterIds.map(byId).find(Boolean);
      log.insertBefore(element, nextShown ?? null);
    }
  }
  let last;
  for (const element of log.children) {
    const { author, at, used, pings, private: hidden } = element.message;
    const day = new Date(at * 1000).toDateString();
    const newDay = last && day !== last.day;
    const continues = last?.name === author.name && at - last.at < GROUP_SECONDS && !used && hidden === last.hidden;
    element.classList.toggle("continued", continues && !newDay);
    element.classList.toggle("pinged", pings.includes(player));
    if (newDay) element.dataset.day = written(at, "D");
    else delete element.dataset.day;
    last = { name: author.name, at, day, hidden };
  }
}

/** Draw all that is around the messages, such as the players, channels and date, if any of it has changed. */
function showSurroundings({ player, channel, players, channels, locale, locales, now, day }) {
  const date = `Day ${day} · ${written(now, "day")}`;
  const state = JSON.stringify([player, channel, players, channels, locale, date]);
  if (state === surroundings) return;
  surroundings = state;
  Object.assign(view, { player, channel, locales: { ...view.locales, [player]: locale } });
  sessionStorage.view = JSON.stringify(view);

  const tabs = (key, items, contents) => {
    const tab = (item) => {
      const properties = { place: item.id, ariaCurrent: item.id === view[key], onclick: () => changeView({ [key]: item.id }) };
      return make(item.unread ? "button.unread" : "button", properties, contents(item));
    };
    keepingFocus(() => byId(`${key}s`), () => byId(`${key}s`).replaceChildren(...items.map(tab)));
  };
  tabs("channel", channels, (item) => [make("i", {}, SIGNS[item.kind]), make("span", {}, item.name)]);
  tabs("player", players, (item) => {
    const roles = [item.manager && "Manager", ...item.roles].filter(Boolean).join(" · ");
    return [avatar(item), make("span", {}, item.name, roles && make("small", {}, roles))];
  });

  const here = channels.find((item) => item.id === channel);
  byId("place").replaceChildren(make("i", {}, SIGNS[here.kind]), here.name);
  byId("heading").textContent = `${SIGNS[here.kind]} ${here.name}`;
  byId("channels").querySelector("[aria-current=true]").scrollIntoView({ block: "nearest", inline: "nearest" });
  byId("text").placeholder = `Message ${SIGNS[here.kind]}${here.name}, or type /`;
  byId("date").textContent = date;
  byId("next-day").onclick = () => send({ endDay: day });
  log.lang = locale;

  const next = locales[(locales.indexOf(locale) + 1) % locales.length];
  byId("language").textContent = new Intl.DisplayNames(next, { type: "language" }).of(next.split("-")[0]);
  byId("language").title = "Change this player's language";
  byId("language").onclick = () => changeView({ locales: { ...view.locales, [player]: next } });
}

/** Handle a click or key press inside a message: reveal a spoiler, open a channel or start typing a command. */
function activate({ target }) {
  const spoiler = target.closest(".spoiler:not(.revealed)");
  if (spoiler) {
    spoiler.classList.add("revealed");
    for (const attribute of ["role", "aria-label"]) spoiler.removeAttribute(attribute);
  } else if (target.matches(".mention[data-channel]")) changeView({ channel: target.dataset.channel });
  else if (target.matches(".mention.command")) composer.write(`${target.textContent} `);
}

log.onclick = activate;
log.onkeydown = (event) => {
  if (!event.target.matches(".spoiler") || !["Enter", " "].includes(event.key)) return;
  event.preventDefault();
  activate(event);
};
composer.start(send);
connect();
