// Runs the text box, and the list of suggestions above it.

import { byId, make } from "./elements.js";

const NOTICE_MS = 8000;

const box = byId("text");
const list = byId("suggestions");
let send, noticeTimer;
let offered = { typed: "", suggestions: [] };
let marked = -1; // the index of the highlighted suggestion, or -1 for none

/** Start handling the text box. `sender` sends a request to the demo, and returns whether it could. */
export function start(sender) {
  send = sender;
  box.oninput = onInput;
  box.onkeydown = onKeyDown;
  byId("notice").onclick = () => notify({ notice: "" });
  box.onblur = () => offer({ typed: box.value, suggestions: [] });
  box.form.onsubmit = (event) => {
    event.preventDefault();
    if (box.value.trim() && send({ type: box.value })) write("");
  };
  // As in Discord, typing anywhere on the page goes to the text box.
  document.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
    if (/^\S$/.test(key) && !ctrlKey && !metaKey) box.focus();
  });
  if (matchMedia("(pointer: fine)").matches) box.focus();
}

/** Show a notice for a few seconds, or clear it if it is empty. Text that was refused goes back into an empty box. */
export function notify({ notice, unsent }) {
  byId("notice").textContent = notice;
  clearTimeout(noticeTimer);
  if (notice) noticeTimer = setTimeout(notify, NOTICE_MS, { notice: "" });
  if (unsent && !box.value) {
    box.value = unsent;
    fit();
  }
}

/** Make the box as tall as its text. */
function fit() {
  box.style.height = "auto";
  box.style.height = `${box.scrollHeight}px`;
}

/** Show the demo's suggestions, unless the text has changed since they were asked for. */
export function offer(answer) {
  if (answer.typed !== box.value) return;
  offered = answer;
  const item = ({ label, detail, text }, index) =>
    make(
      "li",
      { id: `suggestion-${index}`, role: "option", onmousedown: (event) => event.preventDefault(), onclick: () => write(text) },
      make("b", {}, label),
      make("span", {}, detail),
    );
  list.replaceChildren(...answer.suggestions.map(item));
  box.ariaExpanded = answer.suggestions.length > 0;
  mark(answer.suggestions[0]?.needed ? 0 : -1);
}

/** Replace the text in the box, as if the player had typed it. */
export function write(text) {
  box.value = text;
  box.focus();
  onInput();
}

function onInput() {
  fit();
  notify({ notice: "" });
  if (box.value.startsWith("/")) send({ suggest: box.value });
  else offer({ typed: box.value, suggestions: [] });
}

/** Highlight the suggestion at `index`, or none for -1. */
function mark(index) {
  marked = index;
  [...list.children].forEach((item, at) => (item.ariaSelected = at === index));
  list.children[index]?.scrollIntoView({ block: "nearest" });
  box.setAttribute("aria-activedescendant", list.children[index]?.id ?? "");
}

function onKeyDown(event) {
  const { key } = event;
  const count = offered.suggestions.length;
  const choosing = count > 0 && offered.typed === box.value;
  if (event.isComposing || event.shiftKey) return; // so Shift+Enter starts a new line, as in Discord
  if (key === "Enter" && !(choosing && marked >= 0)) box.form.requestSubmit();
  else if (!choosing) return;
  else if (key === "ArrowDown") mark((marked + 1) % count);
  else if (key === "ArrowUp") mark((Math.max(marked, 0) + count - 1) % count);
  else if (key === "Escape") offer({ typed: box.value, suggestions: [] });
  else if (key === "Tab" || key === "Enter") write(offered.suggestions[Math.max(marked, 0)].text);
  else return;
  event.preventDefault();
}
