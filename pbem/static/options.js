// Keeps each folded option's row in step with what is ticked, and with what a variant brings along.
(() => {
  const rows = [...document.querySelectorAll("details.option")];
  const ticked = (row) =>
    [...row.querySelectorAll("input:checked")].map((input) => input.value).join(", ") || row.dataset.default;

  function show() {
    const brought = {};
    for (const row of rows) {
      for (const [name, value] of Object.entries(JSON.parse(row.dataset.brings)[ticked(row)] ?? {})) {
        brought[name] = `${value.replaceAll(",", ", ")} (with ${ticked(row)})`;
      }
    }
    for (const row of rows) {
      const isDefault = ticked(row) === row.dataset.default;
      const value = (isDefault && brought[row.dataset.option]) || ticked(row);
      const chosen = row.querySelector(".chosen");
      chosen.textContent = value;
      chosen.classList.toggle("changed", value !== row.dataset.default);
    }
  }

  document.addEventListener("change", show);
  addEventListener("pageshow", show);
  show();
})();
