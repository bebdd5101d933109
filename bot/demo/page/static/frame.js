// Everything around the messages: the top bar, the sidebar, the guide, the tabs and the panes' headings.

import { state, viewer, word } from "./connection.js";
import { el, emoji, patch } from "./dom.js";
import { botAvatar } from "./message.js";

const byId = (id) => document.getElementById(id);
const avatar = (person) => el("img.avatar", { src: `/avatar?as=${person.id}`, alt: "" });
const sign = (place) => (place.people ? "@" : "#");
const mark = (shown, label = word("unread")) => shown && el("span.mark", { role: "img", "aria-label": label, title: label });

export function drawFrame({ channel, isUnread }) {
  const { power, chat } = state;
  document.documentElement.lang = state.language;
  document.title = `Pawlor · ${word("simulation")}`;
  document.body.dataset.power = power;
  patch(byId("top"), [
    el("button.who", { "data-drawer": true, "aria-label": word("menu") }, el("span.bars"), avatar(viewer())),
    el("div.brand", {}, botAvatar(), el("h1", {}, "Pawlor"), el("span.badge", {}, word("simulation"))),
    el("span.power", {}, word(power === "on" ? "online" : "offline")),
    el("button.plug", { "data-plug": true, title: word("plug-note"), disabled: power === "off" || power === "stopped" }, emoji("🔌"), word("plug")),
  ]);
  patch(byId("sidebar"), [
    el("h2.server", {}, state.server),
    el("h3", {}, word("play-as")),
    el("div.people", {}, state.people.map(drawPerson)),
    el("h3", {}, word("channels")),
    el("div.places", {}, state.channels.map((one) => drawPlace(one, one === channel && !state.inChat, isUnread(one.id)))),
    chat && el("h3", {}, word("chat")),
    chat && el("div.places", {}, drawPlace(chat, state.inChat, isUnread(chat.id))),
    state.events.length > 0 && el("h3", {}, word("events")),
    state.events.length > 0 && el("div.events", {}, state.events.map(drawEvent)),
    el("div.languages", { role: "group", "aria-label": word("language") }, Object.entries(state.languages).map(drawLanguage)),
    el("p.about", {}, word("about")),
  ]);
  drawGuide();
  const openTab = document.body.dataset.tab === "channel" && state.inChat ? "chat" : document.body.dataset.tab;
  const tab = (name, id, label, unread) =>
    el("button", { "data-tab": name, "data-go": id, "aria-current": String(openTab === name) }, el("span", {}, label), mark(unread));
  patch(byId("tabs"), [
    tab("channel", channel.id, `# ${channel.name}`, state.channels.some((one) => isUnread(one.id))),
    chat && tab("chat", chat.id, chat.name, isUnread(chat.id)),
    tab("dm", state.dm, word("dms"), isUnread(state.dm)),
  ]);
  drawHeading(state.inChat ? chat : channel);
  patch(byId("dm").querySelector("header"), [el("span.hash", {}, "@"), el("h2", {}, word("dms")), el("small", {}, word("dms-of", viewer().name))]);
}

function drawHeading(place) {
  const home = state.channels[0];
  byId("channel").toggleAttribute("data-thread", place.thread);
  patch(byId("channel").querySelector("header"), [
    el("span.hash", {}, sign(place)),
    place.thread && el("button.link", { "data-go": home.id }, home.name),
    place.thread && el("span.muted", {}, "›"),
    el("h2", {}, place.name),
    place.people && el("small", {}, place.people),
  ]);
}

function drawPerson(person) {
  const notes = [word(person.automatic ? "automatic" : "yours"), person.manager && word("manager"), ...person.roles].filter(Boolean);
  return el(
    "button",
    { "data-become": person.id, "aria-current": String(person.id === state.viewer) },
    avatar(person),
    el("span.name", {}, el("b", {}, person.name), el("small", {}, notes.join(" · "))),
    mark(person.to_move, word("to-move")),
  );
}

function drawPlace(channel, isOpen, unread) {
  const attributes = { "data-go": channel.id, "data-thread": channel.thread, "aria-current": String(isOpen), title: channel.name };
  return el("button", attributes, el("span.hash", {}, channel.thread ? "└" : sign(channel)), el("span.name", {}, channel.name), mark(unread));
}

function drawEvent(event) {
  const when = new Date(event.starts_at * 1000).toLocaleString(state.language, { dateStyle: "medium", timeStyle: "short" });
  return el("p", { title: event.description }, el("b", {}, event.name), el("small", {}, when));
}

function drawLanguage([code, name]) {
  return el("button", { "data-language": code, lang: code, "aria-pressed": String(code === state.language) }, name);
}

function drawGuide() {
  if (state.power === "stopped") return patch(byId("guide"), [el("div.step", {}, word("stopped"))]);
  const buttons = state.step.buttons.map((button, index) => el("button.button", { "data-step": index }, button.label));
  patch(byId("guide"), [el("div.step", { html: state.step.html }), buttons]);
}
