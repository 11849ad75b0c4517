// Draws one of Discord's forms (modals) as a dialog. The browser checks its required fields and lengths.

import { byId, make } from "./elements.js";

const PARAGRAPH = 2; // the style of a box that takes several lines

/** Show a form, and submit it through `send`. If that returns false, the form stays open with all that was typed. */
export function openForm({ custom_id: id, title, components, openedFrom }, locale, send) {
  const dialog = byId("form");
  const failure = make("p.failure", { role: "alert" });
  const form = make(
    "form",
    {},
    make("h2", { id: "form-title", lang: locale }, title),
    make("div.fields", { lang: locale }, components.map(field)),
    failure,
    make(
      "footer",
      {},
      make("button.control.secondary", { type: "button", onclick: () => dialog.close() }, "Cancel"),
      make("button.control.primary", {}, "Submit"),
    ),
  );
  form.onsubmit = (event) => {
    event.preventDefault();
    if (send({ submit: id, values: Object.fromEntries(new FormData(form)), openedFrom })) dialog.close();
    else failure.textContent = "The demo has stopped. Run it again, and then submit.";
  };
  dialog.replaceChildren(form);
  dialog.showModal();
}

function field({ label, description, component }) {
  const { custom_id: name, style, required, max_length: maxLength, placeholder, value } = component;
  const box = make(style === PARAGRAPH ? "textarea" : "input", {
    id: `field-${name}`,
    name,
    required,
    maxLength,
    placeholder: placeholder ?? "",
    value: value ?? "",
    autocomplete: "off",
    spellcheck: false,
  });
  const explanation = description && make("small", { id: `${box.id}-description` }, description);
  if (explanation) box.setAttribute("aria-describedby", explanation.id);
  return make("div.field", {}, make("label", { htmlFor: box.id }, label), explanation, box, style === PARAGRAPH && roomLeft(box));
}

/** Make a counter of the characters that still fit in a box, since the box silently cuts a longer paste short. */
function roomLeft(box) {
  const counter = make("small.room");
  box.oninput = () => (counter.textContent = box.maxLength - box.value.length);
  box.oninput();
  return counter;
}
