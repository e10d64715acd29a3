// Pan and zoom for the maps of play/map.html. Without this script they stand one under another.
(() => {
  const MOST_ZOOM = 12;
  const STEP = 1.6;
  // Screen pixels to one of the picture's, from which there is room for captions.
  const CLOSE = 1.5;
  const DRAG = 6;
  // These outlive the page's parts, which are replaced after each click.
  const views = new Map();
  let chosen = "";
  let known = null;

  const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

  function zoomable(map) {
    const svg = map.querySelector("svg");
    const { width, height } = svg.viewBox.baseVal;
    const key = svg.getAttribute("aria-label") + map.dataset.name;
    const view = views.get(key) ?? { x: 0, y: 0, zoom: 1 };
    views.set(key, view);
    const scale = () => svg.getScreenCTM().a;

    function show() {
      view.x = clamp(view.x, 0, width - width / view.zoom);
      view.y = clamp(view.y, 0, height - height / view.zoom);
      svg.setAttribute("viewBox", [view.x, view.y, width / view.zoom, height / view.zoom].join(" "));
      map.classList.toggle("zoomed", view.zoom > 1);
      map.classList.toggle("close", scale() >= CLOSE);
      map.style.setProperty("--unit", 1 / scale());
    }

    function middleInSight() {
      const box = svg.getBoundingClientRect();
      return [box.left + box.width / 2, (Math.max(box.top, 0) + Math.min(box.bottom, innerHeight)) / 2];
    }

    function zoom(factor, [x, y] = middleInSight()) {
      const at = new DOMPoint(x, y).matrixTransform(svg.getScreenCTM().inverse());
      const next = clamp(view.zoom * factor, 1, MOST_ZOOM);
      view.x = at.x - ((at.x - view.x) * view.zoom) / next;
      view.y = at.y - ((at.y - view.y) * view.zoom) / next;
      view.zoom = next;
      show();
    }

    function pan(x, y) {
      view.x -= x / scale();
      view.y -= y / scale();
      show();
    }

    followPointers(svg, pan, zoom);
    // A plain wheel scrolls the page. A touchpad's pinch comes as a wheel with Ctrl.
    svg.addEventListener("wheel", (event) => {
      if (!event.ctrlKey && !event.metaKey) return;
      event.preventDefault();
      zoom(Math.exp(-clamp(event.deltaY, -40, 40) / 100), [event.clientX, event.clientY]);
    }, { passive: false });
    map.tabIndex = 0;
    map.role = "group";
    map.ariaLabel = `${map.dataset.title}. Plus and minus zoom, and the arrow keys pan.`;
    map.addEventListener("keydown", (event) => {
      const way = { ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] }[event.key];
      const factor = { "+": STEP, "=": STEP, "-": 1 / STEP, 0: 0 }[event.key];
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (way && view.zoom > 1) pan(way[0] * 60, way[1] * 60);
      else if (factor !== undefined) zoom(factor);
      else return;
      event.preventDefault();
    });
    return { map, show, zoom };
  }

  function followPointers(svg, pan, zoom) {
    const down = new Map();
    let moved = 0;
    svg.addEventListener("pointerdown", (event) => {
      if (event.isPrimary) { down.clear(); moved = 0; }
      down.set(event.pointerId, [event.clientX, event.clientY]);
    });
    svg.addEventListener("pointermove", (event) => {
      const from = down.get(event.pointerId);
      if (!from || !event.buttons) return;
      const to = [event.clientX, event.clientY];
      const other = [...down].find(([id]) => id !== event.pointerId)?.[1];
      const apart = (one, two) => Math.hypot(one[0] - two[0], one[1] - two[1]);
      down.set(event.pointerId, to);
      moved += apart(from, to);
      if (other) zoom(apart(to, other) / (apart(from, other) || 1), other);
      else if (moved > DRAG) pan(to[0] - from[0], to[1] - from[1]);
    });
    for (const end of ["pointerup", "pointercancel"]) {
      svg.addEventListener(end, (event) => down.delete(event.pointerId));
    }
    svg.addEventListener("dragstart", (event) => event.preventDefault());
    // The click that ends a drag is no tap.
    svg.addEventListener("click", (event) => {
      if (event.detail && moved > DRAG) { event.preventDefault(); event.stopPropagation(); }
    }, true);
  }

  function button(tools, text, label, press) {
    const made = Object.assign(document.createElement("button"), { type: "button", textContent: text, onclick: press });
    made.ariaLabel = made.title = label;
    return tools.appendChild(made);
  }

  function setUp() {
    const section = document.querySelector(".maps:not(:has(.map-tools))");
    const maps = [...(section?.querySelectorAll(".map") ?? [])].map(zoomable);
    if (!maps.length) return;
    const names = maps.map(({ map }) => map.dataset.name);
    const tools = Object.assign(document.createElement("div"), { className: "map-tools" });
    const tabs = maps.length < 2 ? [] : maps.map(({ map }) =>
      button(tools, map.dataset.title, map.dataset.title, () => choose(map.dataset.name)));
    const current = () => maps[names.indexOf(chosen)];

    function choose(name) {
      chosen = name;
      maps.forEach(({ map }, index) => {
        map.hidden = names[index] !== name;
        if (tabs[index]) tabs[index].ariaPressed = !map.hidden;
      });
      current().show();
    }

    button(tools, "−", "Zoom out", () => current().zoom(1 / STEP)).className = "first-tool";
    button(tools, "+", "Zoom in", () => current().zoom(STEP));
    button(tools, "Fit", "Fit the whole map", () => current().zoom(0));
    section.prepend(tools);
    // A picture that has just been asked for comes first, and is new.
    const isNew = known && !known.includes(names[0]);
    choose(names.includes(chosen) && !isNew ? chosen : names[0]);
    known = names;
  }

  setUp();
  document.addEventListener("htmx:afterSwap", setUp);
  document.addEventListener("htmx:oobAfterSwap", setUp);
})();
