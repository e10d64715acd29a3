// What the order builder does beyond htmx. Every part of it also works as a plain form or link.
const FINGER = 22;
const find = (selector) => document.querySelector(selector);

// The page does not refresh itself under somebody's fingers.
function isWriting() {
  return document.activeElement?.matches("textarea, input, select");
}

function nearestTarget(event) {
  const distance = (target) => {
    const box = target.getBoundingClientRect();
    return Math.hypot(box.x + box.width / 2 - event.clientX, box.y + box.height / 2 - event.clientY);
  };
  const all = [...(event.target.closest(".map")?.querySelectorAll(".target") ?? [])];
  return all.filter((target) => distance(target) < FINGER).sort((a, b) => distance(a) - distance(b))[0];
}

document.addEventListener("click", (event) => {
  const target = event.target.closest(".target") ?? nearestTarget(event);
  if (target) event.preventDefault();
  // The page may change between the two halves of a double click, so only the first counts.
  if (event.detail > 1 && (target || event.target.closest("#table button[name]:not(#back)"))) {
    event.preventDefault();
  } else if (target) {
    const values = { tap: target.dataset.tap, asks: target.dataset.ask };
    htmx.ajax("post", find("#table").getAttribute("action"), { source: "#table", values });
  }
});

for (const kind of ["pointerover", "focusin"]) {
  document.addEventListener(kind, (event) => {
    const route = event.target.closest?.("[data-route]")?.dataset.route;
    for (const trace of document.querySelectorAll(".trace")) {
      trace.classList.toggle("faded", Boolean(route) && !trace.matches(`.route-${route}`));
    }
  });
}

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") find(".sheet .close")?.click();
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) find("#send")?.click();
});

let before = {};
document.addEventListener("htmx:beforeSwap", () => {
  before = {
    open: [...document.querySelectorAll("details[id][open]")].map((details) => details.id),
    mapTop: find("#maps")?.getBoundingClientRect().top,
    page: find("[name=page]")?.value,
    tapped: document.activeElement?.dataset.tap,
  };
});

document.addEventListener("htmx:afterSettle", (event) => {
  for (const id of before.open) document.getElementById(id)?.setAttribute("open", "");
  if (!find("#table") || event.detail.requestConfig?.elt.id === "orders") return;
  find("#orders").scrollTop = find("#orders").scrollHeight;
  if (find("[name=page]").value !== before.page || find("main > .banner.error")) {
    scrollTo(0, 0);
  } else {
    scrollBy(0, find("#maps").getBoundingClientRect().top - before.mapTop);
  }
  if (document.activeElement === document.body) {
    const tapped = before.tapped && find(`.map:not([hidden]) [data-tap="${CSS.escape(before.tapped)}"]`);
    (tapped || find(".sheet") || find("#choices")).focus({ preventScroll: true });
  }
});

document.addEventListener("htmx:afterRequest", (event) => {
  const { successful, xhr } = event.detail;
  if (successful || xhr.status >= 400) find("#offline")?.toggleAttribute("hidden", successful);
});
for (const kind of ["htmx:sendError", "htmx:timeout"]) {
  document.addEventListener(kind, () => find("#offline")?.removeAttribute("hidden"));
}
