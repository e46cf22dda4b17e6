// The keys for correcting links. They work while the focus is on a sentence or on one of the buttons above them.

const boxesIn = (element, name) => [...element.querySelectorAll(`[type="checkbox"]${name ? `[name="${name}"]` : ""}`)];

export function onLinksKey(event) {
  const form = event.target.closest("#links");
  if (!form || event.altKey || event.ctrlKey || event.metaKey) return;
  const act = shortcut(event.key.toLowerCase(), form, event.target);
  if (!act) return;
  event.preventDefault();
  act();
}

function shortcut(key, form, target) {
  const button = [...form.querySelectorAll("[data-key]")].find((each) => each.dataset.key === key);
  if (button) return () => button.click();
  if (key === "escape") return () => boxesIn(form).forEach((box) => (box.checked = false));
  if (target.type !== "checkbox") return key === "arrowdown" && (() => boxesIn(form)[0]?.focus());

  const column = boxesIn(form, target.name);
  const row = target.closest("tr");
  return {
    arrowdown: () => column[column.indexOf(target) + 1]?.focus(),
    arrowup: () => (column[column.indexOf(target) - 1] ?? document.getElementById("link")).focus(),
    arrowleft: () => nearest(boxesIn(form, "source"), row)?.focus(),
    arrowright: () => nearest(boxesIn(form, "simple"), row)?.focus(),
    r: () => boxesIn(row).forEach((box) => (box.checked = true)),
    // In a form, Enter would verify the whole letter.
    enter: () => target.click(),
  }[key];
}

function nearest(boxes, row) {
  const distance = (box) => Math.abs(box.closest("tr").rowIndex - row.rowIndex);
  return boxes.sort((one, other) => distance(one) - distance(other))[0];
}
