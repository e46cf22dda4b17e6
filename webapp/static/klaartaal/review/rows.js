// A row of the review page: its text box, the marked copy behind it, and which row is active.

export const rows = () => [...document.querySelectorAll(".row")];
export const textBox = (row) => row.querySelector("textarea");
export const state = (row) => row.querySelector("[data-state]").dataset.state;
export const isUnsaved = (row) => row.classList.contains("unsaved");

// The server's marks hold only for the text that it saw. Until it has seen more, the copy is plain.
export function mirror(row) {
  const marks = row.querySelector(".marks");
  if ("replace" in marks.dataset && !isUnsaved(row)) textBox(row).value = marks.textContent;
  delete marks.dataset.replace;
  if (marks.textContent !== textBox(row).value) marks.textContent = textBox(row).value;
}

// The row that was active folds up. This one stays where it is on the screen.
export function activate(row) {
  const top = row.getBoundingClientRect().top;
  document.querySelector(".row.active")?.classList.remove("active");
  row.classList.add("active");
  window.scrollBy(0, row.getBoundingClientRect().top - top);
}

export function goTo(row) {
  if (!row) return;
  activate(row);
  textBox(row).focus({ preventScroll: true });
  row.scrollIntoView({ block: "nearest" });
}

export function goToNextOpen(row) {
  const all = rows();
  const open = (other) => !["approved", "fixed"].includes(state(other));
  const later = all.slice(all.indexOf(row) + 1).find(open);
  const nextPage = document.getElementById("next-page");
  const next = later ?? (nextPage ? null : all.find(open));
  if (next) goTo(next);
  else (nextPage ?? document.getElementById("download")).focus();
}

export function hardWordAt(row, x, y) {
  const within = (box) => box.left <= x && x <= box.right && box.top <= y && y <= box.bottom;
  return [...row.querySelectorAll(".marks .hard")].find((mark) => [...mark.getClientRects()].some(within));
}

export const closeTool = (row) => row.querySelector(".tool").replaceChildren();

// A reason or a comment that is being typed comes back whenever its field does.
const jottings = new Map();
export const hasJottings = () => [...jottings].some(([id, text]) => text && id.endsWith("-remark"));
export const jot = (field) => jottings.set(field.id, field.value);
export const forgetJotting = (row, name) => jottings.delete(`${row.id}-${name}`);

export function restoreJottings(row) {
  for (const field of row.querySelectorAll("input[data-enter]")) field.value ||= jottings.get(field.id) ?? "";
}
