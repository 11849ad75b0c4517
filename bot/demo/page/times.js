// Writes dates and times as Discord does, by the demo's clock and in the player's language.

const STYLES = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
  day: { weekday: "short", month: "short", day: "numeric" },
};
const UNITS = { year: 31536000, month: 2592000, day: 86400, hour: 3600, minute: 60, second: 1 };

let ahead = 0; // the seconds by which the demo's clock leads this computer's
let locale, formats, relative;

/** Set the demo's time, in Unix seconds, and the language in which times are written. */
export function setClock(now, newLocale) {
  ahead = now - Date.now() / 1000;
  if (newLocale === locale) return;
  locale = newLocale;
  formats = Object.fromEntries(Object.entries(STYLES).map(([key, style]) => [key, new Intl.DateTimeFormat(locale, style)]));
  relative = new Intl.RelativeTimeFormat(locale);
  writeTimes(document);
}

/** Write a Unix time in one of `STYLES`, or relative to now, as in "in 5 minutes", for the style "R". */
export function written(at, style) {
  if (style !== "R") return formats[style].format(at * 1000);
  const seconds = at - ahead - Date.now() / 1000;
  const [unit, size] = Object.entries(UNITS).find(([, size]) => Math.abs(seconds) >= size || size === 1);
  return relative.format(Math.round(seconds / size), unit);
}

/** Bring the text of the time elements inside `parent` up to date. */
export function writeTimes(parent, selector = "time") {
  for (const time of parent.querySelectorAll(selector)) {
    const text = written(Number(time.dataset.at), time.dataset.style);
    if (time.textContent !== text) time.textContent = text;
  }
}

setInterval(() => writeTimes(document, "time[data-style=R]"), 500);
