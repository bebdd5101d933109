// What the server has told us, and asking it to do things.

export const state = {};

export const word = (key, name = "") => state.words[key].replace("{name}", () => name);
export const viewer = () => state.people.find((person) => person.id === state.viewer);

/** Whom or what a menu of users, roles or channels offers. */
export function listed(source) {
  const things = { users: state.people, roles: state.roles, channels: state.channels?.filter((one) => !one.thread) };
  return things[source]?.map(({ id, name }) => ({ value: id, label: (source === "channels" ? "#" : "@") + name }));
}

let socket;

/** Follow one person's screen, in place of any other. */
export function watch(personId, onNews) {
  if (socket) {
    const old = socket;
    old.onmessage = old.onclose = null;
    if (old.readyState === WebSocket.CONNECTING) old.onopen = () => old.close();
    else old.close();
  }
  socket = new WebSocket(`ws://${location.host}/live?as=${encodeURIComponent(personId)}`);
  socket.onmessage = (event) => onNews(JSON.parse(event.data));
  socket.onclose = () => onNews({ power: "stopped" });
}

/** Every action is sent at once, however many are under way. Resolves to null if it came to nothing. */
export async function act(action, details = {}, personId = state.viewer) {
  let outcome;
  try {
    const request = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(details) };
    outcome = await (await fetch(`/do/${action}?as=${personId}`, request)).json();
  } catch {
    return toast(word("stopped"));
  }
  if (outcome.refused) return toast(word("not-sent", outcome.refused));
  if (outcome.answered === false) return toast(word("no-answer"));
  if (outcome.modal) document.dispatchEvent(new CustomEvent("modal", { detail: outcome.modal }));
  return outcome;
}

const TOAST_MS = 5000;
let toastTimer;

export function toast(text) {
  const box = document.getElementById("toast");
  box.textContent = text;
  box.classList.add("shown");
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => box.classList.remove("shown"), TOAST_MS);
  return null;
}
