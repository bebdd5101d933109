// Discord's timestamps, in the reader's language and time zone.

import { state } from "./connection.js";

const STYLES = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
};
const UNITS = [["year", 31536000], ["month", 2592000], ["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1]];

function relative(seconds) {
  const [unit, size] = UNITS.find(([, size]) => Math.abs(seconds) >= size * 0.95) ?? UNITS.at(-1);
  return new Intl.RelativeTimeFormat(state.language).format(Math.round(seconds / size), unit);
}

export function writeTimes(root, selector = "time") {
  for (const time of root.querySelectorAll(selector)) {
    const { at, style } = time.dataset;
    const text =
      style === "R" ? relative(at - Date.now() / 1000) : new Date(at * 1000).toLocaleString(state.language, STYLES[style]);
    if (time.textContent !== text) time.textContent = text;
  }
}

setInterval(() => writeTimes(document, "time[data-style=R]"), 1000);
