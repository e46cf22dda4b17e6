// The shortcuts. A button names its own key in data-key.

import { send } from "./requests.js";
import { closeTool, goTo, rows, textBox } from "./rows.js";

// On a Mac, Option types characters such as the euro sign; elsewhere AltGr does, which counts as Control and Alt.
const onMac = navigator.platform.startsWith("Mac");
const hasModifier = (event) => (onMac ? event.ctrlKey && !event.altKey : event.altKey && !event.ctrlKey);

export function onKey(event, row) {
  if (event.isComposing) return;
  const act = shortcut(event, row);
  if (!act) return;
  event.preventDefault();
  act();
}

function shortcut(event, row) {
  const { key, code, target } = event;
  // Holding Enter down must not approve sentences, or acknowledge warnings, that nobody has read.
  if (key === "Enter" && event.repeat) return () => {};
  if (key === "Enter" && target === textBox(row) && !event.shiftKey) return () => send(row, "approve");
  if (key === "Enter" && target.dataset.enter) return () => document.getElementById(target.dataset.enter).click();
  if (key === "Escape") return () => (textBox(row).focus(), closeTool(row));

  const step = { ArrowDown: 1, ArrowUp: -1 }[key];
  if (step && (event.altKey || hasModifier(event)) && target.tagName !== "SELECT") {
    return () => goTo(rows()[rows().indexOf(row) + step]);
  }
  // Not the number pad: Alt with those digits types accented letters.
  const name = code.match(/^Digit(\d)$/)?.[1] ?? key.match(/^[a-z]$/i)?.[0].toLowerCase();
  const button = name && hasModifier(event) && row.querySelector(`[data-key="${name}"]`);
  return button && (() => send(row, button.dataset.action, button.value, { byKeyboard: true }));
}
