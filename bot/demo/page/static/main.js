// Wires the page together: news from the server, where the reader is, and what they have not read.

import { act, state, toast, watch, word } from "./connection.js";
import { drawFrame } from "./frame.js";
import { Pane } from "./pane.js";

const LONGEST_PRESS_MS = 1500;
const { body } = document;
const panes = { channel: new Pane("channel"), dm: new Pane("dm") };
const read = new Map(); // For each person and channel, how it looked when they last saw it.
let channelId;
let waitingNews = null;
let press = null;

function follow(personId) {
  history.replaceState(null, "", personId ? `#${personId}` : location.pathname); // So that a reload keeps the person.
  watch(personId, (news) => {
    waitingNews = { ...waitingNews, ...news };
    takeNews();
  });
}

/** Nothing may move between a press and its release, or the click would be lost. */
function takeNews() {
  if (press !== null || !waitingNews) return;
  const before = { ...state };
  Object.assign(state, waitingNews);
  waitingNews = null;
  if (!state.words) return;
  if (!before.words && !state.messages[state.channels[0].id].length) body.dataset.tab = "dm";
  if (before.power === "off" && state.power === "on") toast(word("back-on"));
  if (before.language && before.language !== state.language) toast(word("language-changed"));
  draw();
}

function release(delay) {
  clearTimeout(press);
  press = setTimeout(() => {
    press = null;
    takeNews();
  }, delay);
}

addEventListener("pointerdown", () => release(LONGEST_PRESS_MS), true);
addEventListener("pointerup", (event) => release(event.pointerType === "mouse" ? 0 : 100), true); // A tap's click comes later.
addEventListener("pointercancel", () => release(0), true);

/** In a DM an edit counts as news, because a turn may arrive as one. In a channel, only a private one does. */
function appearance(id) {
  const versions = state.messages[id].filter((message) => id === state.dm || message.ephemeral);
  return [state.messages[id].at(-1)?.id, ...versions.map((message) => message.version)].join();
}

function draw() {
  const channel = state.channels.find((one) => one.id === channelId) ?? state.channels[0];
  state.inChat &&= Boolean(state.chat); // The person now played may not be in it.
  state.step = state.steps[state.inChat ? "chat" : "channel"];
  panes.channel.draw(state.inChat ? state.chat.id : channel.id);
  panes.dm.draw(state.dm);
  for (const pane of Object.values(panes)) {
    if (pane.isVisible) read.set(`${state.viewer} ${pane.channelId}`, appearance(pane.channelId));
  }
  drawFrame({ channel, isUnread: (id) => appearance(id) !== (read.get(`${state.viewer} ${id}`) ?? "") });
}

function go(id, messageId) {
  if (!(id in state.messages)) return toast(word("gone"));
  const name = id === state.dm ? "dm" : "channel";
  if (name === "channel") state.inChat = id === state.chat?.id;
  if (name === "channel" && !state.inChat) channelId = id;
  body.dataset.tab = name;
  draw();
  if (messageId) panes[name].reveal(messageId);
}

function takeStep(step) {
  if (step.show) go(...step.show);
  else if (step.become) follow(step.become);
  else if (step.release) act("play", { by_user: false }, step.release);
  else if (step.take_over) act("play", { by_user: true }, step.take_over);
  else {
    go(state.inChat ? state.chat.id : state.channels[0].id);
    panes.channel.composer.open(step.run, step.options);
  }
}

const CLICKS = {
  go: (data) => go(data.go, data.to),
  become: (data) => follow(data.become),
  step: (data) => takeStep(state.step.buttons[data.step]),
  plug: () => act("plug"),
  language: ({ language }) => act("language", { language }),
};

addEventListener("click", (event) => {
  const target = event.target.closest("a, button, #scrim");
  if (!target) return;
  body.toggleAttribute("data-drawer-open", "drawer" in target.dataset && !body.hasAttribute("data-drawer-open"));
  const name = Object.keys(CLICKS).find((key) => key in target.dataset);
  if (name) {
    event.preventDefault();
    CLICKS[name](target.dataset);
  }
});

addEventListener("keydown", (event) => {
  if (event.key === "Escape") body.removeAttribute("data-drawer-open");
  if (event.key === "/" && !event.target.closest("input, select, textarea, dialog")) panes[body.dataset.tab].composer.input.focus();
});

addEventListener("resize", () => state.words && draw());

follow(location.hash.slice(1));
