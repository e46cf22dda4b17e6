// What the dataset pages add to htmx.

import { onLinksKey } from "./links.js";

const trouble = document.getElementById("trouble");

document.addEventListener("keydown", onLinksKey);

document.addEventListener("htmx:afterRequest", ({ detail }) => {
  trouble.hidden = Boolean(detail.successful);
});

document.addEventListener("htmx:afterSettle", () => {
  document.querySelector("[data-follow]")?.click();
  // htmx gives the focus back by id, but the button that had it may be gone.
  if (document.activeElement === document.body) document.querySelector("#id_words, #link")?.focus();
});

// Words that are selected in a pair are the ones to hide.
document.addEventListener("selectionchange", () => {
  const selection = getSelection();
  const words = selection.toString().trim();
  if (words && selection.anchorNode?.parentElement?.closest("[data-selectable] td")) {
    document.getElementById("id_words").value = words;
  }
});
