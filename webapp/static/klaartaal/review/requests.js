// Requests go one at a time, each with the row's text as it is by then. What could not be saved is tried again.

import { activate, forgetJotting, goToNextOpen, isUnsaved, mirror, restoreJottings, rows, state, textBox } from "./rows.js";

const TYPING_PAUSE = 350;
const SLOW_CHECK_PAUSE = 1200;
const RETRY_PAUSE = 3000;

const tab = crypto.getRandomValues(new Uint32Array(3)).join("-");
const timers = new Map();
let queue = Promise.resolve();
let asking = null;
let status = 0;

// Behind TLS the cookie has a prefix, and one without is from another site in the same domain.
const csrfCookie = () => document.cookie.match(/__Host-csrftoken=(\w+)/) ?? document.cookie.match(/\bcsrftoken=(\w+)/);
// Read anew each time, since logging in again in another tab changes it.
export const csrfToken = () => csrfCookie()?.[1];
export const settled = () => queue;
export const isSaving = () => asking !== null || rows().some(isUnsaved);

export function typed(row) {
  row.classList.add("unsaved");
  later(row, "save", TYPING_PAUSE);
}

export function saveAll() {
  for (const row of rows().filter(isUnsaved)) send(row, "save");
}

function later(row, action, pause) {
  clearTimeout(timers.get(row));
  timers.set(row, setTimeout(send, pause, row, action));
}

export function send(row, action, choice = "", { byKeyboard = false } = {}) {
  clearTimeout(timers.get(row));
  if (action === "ask") return askModel(row, choice);
  queue = queue.then(() => ask(row, action, choice, byKeyboard)).catch(console.error);
}

function post(source, row, action, choice) {
  const headers = { "X-CSRFToken": csrfToken() };
  const request = { source, swap: "none", values: { choice, tab }, headers };
  return htmx.ajax("POST", `${row.dataset.url}${action}/`, request).catch(() => {});
}

// A language model takes seconds, so it is asked beside the queue. Its answer changes nothing but the tool.
async function askModel(row, wish) {
  const tool = row.querySelector(".tool");
  if (isUnsaved(row)) send(row, "save");
  if (tool.ariaBusy) return;
  tool.ariaBusy = "true";
  await post(tool, row, "ask", wish);
  tool.ariaBusy = null;
  if (row.classList.contains("active") && document.activeElement === document.body) {
    (tool.querySelector("button") ?? textBox(row)).focus();
  }
}

async function ask(row, action, choice, byKeyboard) {
  if (action === "recheck" && isUnsaved(row)) return;
  const wasUnsaved = isUnsaved(row);
  const hadFocus = row.contains(document.activeElement);
  row.classList.remove("unsaved");
  [asking, status] = [row, 0];
  await post(row, row, action, choice);
  asking = null;

  const answered = [200, 204, 400, 409, 422].includes(status);
  const loggedOut = [401, 403].includes(status);
  document.getElementById("logged-out").hidden = !loggedOut;
  document.getElementById("gone").hidden = status !== 404;
  document.getElementById("disk-full").hidden = status !== 507;
  if (status === 404) return;
  document.getElementById("offline").hidden = answered || loggedOut;
  if (wasUnsaved && (!answered || status === 400)) row.classList.add("unsaved");
  if (!answered) return later(row, "save", RETRY_PAUSE);
  if (status === 204) return;
  if (action === "comment") forgetJotting(row, "remark");
  if (state(row) === "approved") forgetJotting(row, "reason");
  restoreJottings(row);
  mirror(row);
  follow(row, hadFocus, byKeyboard);
  document.body.dispatchEvent(new Event("letter-changed"));
}

// Do what the answer asks for, unless the editor has gone elsewhere or typed on in the meantime.
function follow(row, hadFocus, byKeyboard) {
  const then = row.querySelector("[data-then]")?.dataset.then;
  if (isUnsaved(row)) return;
  if (then === "recheck") later(row, "recheck", SLOW_CHECK_PAUSE);
  const lostFocus = document.activeElement === document.body;
  if (!hadFocus || !(lostFocus || row.contains(document.activeElement))) return;
  const wanted = row.querySelector("[data-focus]") ?? (byKeyboard ? row.querySelector("[data-offer]") : null);
  activate(row);
  if (then === "next") goToNextOpen(row);
  else if (wanted) wanted.focus();
  else if (lostFocus || !document.activeElement.offsetParent) textBox(row).focus();
}

document.addEventListener("htmx:afterRequest", ({ detail }) => {
  if (detail.elt !== asking) return;
  status = detail.xhr.status;
  if (detail.xhr.getResponseHeader("HX-Redirect")) asking = null;
});

// News about other rows must not disturb one that is being typed in or answered.
document.addEventListener("htmx:oobBeforeSwap", (event) => {
  const row = event.detail.target.closest(".row");
  const { fragment } = event.detail;
  const own = "own" in (fragment.dataset ?? fragment.firstElementChild.dataset);
  if (own) return;
  if (isUnsaved(row) || row === asking || row.querySelector(".question")) event.detail.shouldSwap = false;
  else if (row.classList.contains("active") && state(row) !== "pending" && !asking) {
    // She may be about to approve what she is reading, so a newer draft is only offered.
    event.detail.shouldSwap = false;
    later(row, "save", 0);
  }
});

document.addEventListener("htmx:oobAfterSwap", ({ target }) => {
  const row = target.closest(".row");
  if (!row || row === asking) return;
  mirror(row);
  document.body.dispatchEvent(new Event("letter-changed"));
});
