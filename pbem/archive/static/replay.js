// Steps through a replay without loading the page anew. The links and the form work without it.
const stepper = document.getElementById("stepper");
const slider = stepper.elements.step;
const play = document.getElementById("go");
const PARTS = ["eyes", "maps", "news", "details"];
const PAUSE_MS = 1200;
let latest = 0;
let timer;

async function show(step) {
  slider.value = step;
  const request = ++latest;
  const url = `${stepper.action}?${new URLSearchParams(new FormData(stepper))}`;
  const response = await fetch(url).catch(() => null);
  if (!response?.ok) return location.assign(url);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  // The old map stays until the new one can be drawn, so that only the pieces seem to move.
  const images = [...page.querySelectorAll("#maps img")].map((image) => document.adoptNode(image.cloneNode()));
  await Promise.allSettled(images.map((image) => image.decode()));
  if (request !== latest) return;
  page.getElementById("position")?.toggleAttribute("open", Boolean(document.getElementById("position")?.open));
  page.querySelectorAll("#maps img").forEach((image, index) => image.parentNode.replaceChild(images[index], image));
  for (const id of PARTS) document.getElementById(id)?.replaceChildren(...page.getElementById(id).childNodes);
  for (const id of ["back", "forward"]) document.getElementById(id).href = page.getElementById(id).getAttribute("href");
  document.title = page.title;
  history.replaceState(null, "", page.querySelector("#news h2 a").getAttribute("href"));
}

function stop() {
  clearTimeout(timer);
  play.textContent = "Play";
}

function move(steps) {
  stop();
  show(slider.valueAsNumber + steps);
}

async function playFrom(step) {
  await show(step);
  if (step >= Number(slider.max)) stop();
  if (play.textContent === "Pause") timer = setTimeout(playFrom, PAUSE_MS, step + 1);
}

stepper.addEventListener("submit", (event) => {
  event.preventDefault();
  if (play.textContent === "Pause") return stop();
  play.textContent = "Pause";
  playFrom(slider.value === slider.max ? 0 : slider.valueAsNumber + 1);
});
slider.addEventListener("change", () => move(0));
for (const [id, steps] of [["back", -1], ["forward", 1]]) {
  document.getElementById(id).addEventListener("click", (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    move(steps);
  });
}
document.addEventListener("keydown", (event) => {
  const steps = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (steps && event.target !== slider && !event.altKey && !event.metaKey) move(steps);
});
stop();
