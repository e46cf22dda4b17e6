document.getElementById("tick-all")?.addEventListener("change", ({ target }) => {
  for (const box of document.getElementsByName("letter")) box.checked = target.checked;
});
