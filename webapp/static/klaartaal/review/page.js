// Wires the review page's events. The server renders everything; this only carries text and focus.

import { onKey } from "./keys.js";
import { csrfToken, isSaving, saveAll, send, settled, typed } from "./requests.js";
import { activate, closeTool, goTo, hardWordAt, hasJottings, jot, mirror, rows, state, textBox } from "./rows.js";

const sheet = document.querySelector(".sheet");

function onRow(type, handle) {
  sheet.addEventListener(type, (event) => {
    const row = event.target.closest(".row");
    if (row) handle(event, row);
  });
}

onRow("keydown", onKey);

onRow("input", ({ target }, row) => {
  if (target.dataset.enter) jot(target);
  if (target !== textBox(row)) return;
  typed(row);
  mirror(row);
  closeTool(row);
});

onRow("submit", (event, row) => {
  event.preventDefault();
  send(row, event.submitter.dataset.action, event.submitter.value);
});

// With a mouse, rows fold only after the click, or the button would slide from under the pointer.
let pointerIsDown = false;
sheet.addEventListener("pointerdown", () => (pointerIsDown = true));
for (const type of ["pointerup", "pointercancel"]) window.addEventListener(type, () => (pointerIsDown = false));
onRow("focusin", (event, row) => pointerIsDown || activate(row));
onRow("click", (event, row) => {
  const word = event.target === textBox(row) && hardWordAt(row, event.clientX, event.clientY);
  activate(row);
  if (word) send(row, "alternatives", word.dataset.start);
});

// Leaving the page waits for the last change to be saved.
document.addEventListener(
  "click",
  async (event) => {
    const control = event.target.closest("a[href]:not([target]), form:not(.row) button");
    if (!control || !isSaving()) return;
    event.preventDefault();
    saveAll();
    await settled();
    if (!isSaving()) control.click();
  },
  true,
);
window.addEventListener("beforeunload", (event) => (isSaving() || hasJottings()) && event.preventDefault());
document.addEventListener("submit", ({ target }) => {
  if (target.elements.csrfmiddlewaretoken) target.elements.csrfmiddlewaretoken.value = csrfToken();
});

const start = sheet.querySelector(".row[data-start]");
const firstOpen = rows().find((row) => !["approved", "fixed"].includes(state(row)));
if (start) goTo(start);
else if (firstOpen) {
  activate(firstOpen);
  textBox(firstOpen).focus({ preventScroll: true });
}
