document.addEventListener("click", (event) => {
  const button = event.target.closest("[data-ticks]");
  if (!button) return;
  for (const box of button.form.querySelectorAll("input[name=child]")) box.checked = button.dataset.ticks === "all";
});
