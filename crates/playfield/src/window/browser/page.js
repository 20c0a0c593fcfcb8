// The page's elements and events.

/** @param {string} id @param {Element[]} children */
function box(id, ...children) {
  const element = Object.assign(document.createElement("div"), { id });
  element.append(...children);
  return element;
}

/** @type {Record<string, HTMLElement>} */
const groups = { cross: box("cross"), buttons: box("buttons"), corner: box("corner") };
const stage = box("stage");
const root = box("playfield", stage, box("controls", ...Object.values(groups)));
let canvas = document.createElement("canvas");
let shownWidth = 0;

/** @returns {HTMLCanvasElement} */
export function newCanvas() {
  canvas = document.createElement("canvas");
  stage.replaceChildren(canvas);
  return canvas;
}

/** In the screen's own pixels. @param {number[]} port */
export function place(...port) {
  const [left, top, width, height] = port.map((pixels) => `${pixels / devicePixelRatio}px`);
  Object.assign(canvas.style, { left, top, width, height });
  shownWidth = port[2];
}

/** @param {Uint8Array<ArrayBuffer>} rgba @param {number} width @param {number} height */
export function paint(rgba, width, height) {
  if (rgba.length === 0) return;
  // Enlarged too far and then shrunk smoothly, pixels look even. Beyond 4 times they do anyway.
  const scale = shownWidth / width;
  const times = Number.isInteger(scale) || scale > 4 ? 1 : Math.ceil(scale);
  const size = { width: width * times, height: height * times };
  if (canvas.width !== size.width || canvas.height !== size.height) Object.assign(canvas, size);
  canvas.style.imageRendering = times > 1 ? "auto" : "";
  const context = canvas.getContext("2d");
  if (!context) return;
  const pixels = new Uint8ClampedArray(rgba.buffer, rgba.byteOffset, rgba.length);
  context.putImageData(new ImageData(pixels, width, height), 0, 0);
  context.imageSmoothingEnabled = false;
  if (times > 1) context.drawImage(canvas, 0, 0, width, height, 0, 0, size.width, size.height);
}

/** @param {boolean} fill */
export function fillScreen(fill) {
  const change = fill ? document.documentElement.requestFullscreen?.() : document.exitFullscreen?.();
  // If it is refused, the options are to say so.
  (change ?? Promise.reject()).catch(() => dispatchEvent(new Event("fullscreenchange")));
}

export function clearControls() {
  for (const group of Object.values(groups)) group.replaceChildren();
}

/** @param {string} group @param {string} name @param {number} actions */
export function addControl(group, name, actions) {
  const control = Object.assign(document.createElement("div"), { role: "button", ariaLabel: name });
  control.dataset.actions = String(actions);
  if (group === "buttons") control.textContent = name;
  groups[group].append(control);
}

/** The controls that a finger holds. @param {PointerEvent} finger @param {boolean} steers @returns {Element[]} */
function under({ clientX, clientY }, steers) {
  if (!steers) {
    const control = document.elementFromPoint(clientX, clientY);
    return control?.matches("#buttons > *, #corner > *") ? [control] : [];
  }
  // Eight ways, however far the thumb strays.
  const { left, top, width } = groups.cross.getBoundingClientRect();
  const [x, y] = [clientX - left - width / 2, clientY - top - width / 2];
  const least = Math.max(width / 12, Math.hypot(x, y) * 0.45);
  return [...groups.cross.children].filter((_, way) => [-x, x, -y, y][way] > least);
}

/** @param {string} title @param {string} style @param {(json: string) => boolean} hear */
export function listen(title, style, hear) {
  document.title = title;
  document.head.append(Object.assign(document.createElement("style"), { textContent: style }));
  document.getElementById("loading")?.remove();
  document.body.append(root);
  root.classList.toggle("touch", matchMedia("(pointer: coarse)").matches);

  let stopped = false;
  addEventListener("playfield-stop", () => (stopped = true));
  /** @param {unknown} event */
  const send = (event) => !stopped && hear(JSON.stringify(event));

  const frame = () => {
    const { width, height } = stage.getBoundingClientRect();
    const room = [width, height].map((side) => Math.round(side * devicePixelRatio));
    if (!document.hidden) send({ Frame: [room, root.classList.contains("touch")] });
    if (!stopped) requestAnimationFrame(frame);
  };
  requestAnimationFrame(frame);

  /** @param {KeyboardEvent} event */
  const key = (event) => {
    const { code, repeat, altKey: alt, shiftKey: shift } = event;
    const down = event.type === "keydown";
    // A Mac never says that a key came up while Command is held.
    if (down && event.metaKey) return;
    if (send({ Key: { key: code, down, repeat, alt, shift } })) {
      root.classList.remove("touch");
      if (!event.ctrlKey) event.preventDefault();
    }
  };
  addEventListener("keydown", key);
  addEventListener("keyup", key);

  /** @type {Map<number, { steers: boolean, holds: Element[] }>} */
  const fingers = new Map();
  const sendFingers = () => {
    const held = [...fingers.values()].flatMap((finger) => finger.holds);
    for (const control of root.querySelectorAll("[data-actions]")) {
      control.classList.toggle("held", held.includes(control));
    }
    send({ Touch: held.reduce((bits, it) => bits | Number(it.getAttribute("data-actions")), 0) >>> 0 });
  };
  /** @param {PointerEvent} event */
  const point = (event) => {
    const { type, pointerId, target } = event;
    if (type === "pointerdown") {
      // In a frame of another page, keys come only after this.
      focus();
      if (event.pointerType === "touch") root.classList.add("touch");
      if (target instanceof Element && target.closest("#controls")) {
        fingers.set(pointerId, { steers: groups.cross.contains(target), holds: [] });
      }
    }
    const finger = fingers.get(pointerId);
    if (finger) {
      finger.holds = under(event, finger.steers);
      if (type === "pointerup" || type === "pointercancel") fingers.delete(pointerId);
      return sendFingers();
    }
    const { left, top, width, height } = canvas.getBoundingClientRect();
    if (type !== "pointercancel") send({ Pointer: [(event.clientX - left) / width, (event.clientY - top) / height] });
    ["Left", "Right", "Middle"].forEach((button, bit) => {
      const down = Boolean((event.buttons >> bit) & 1);
      if (down !== pressed[bit]) send({ Button: [button, (pressed[bit] = down)] });
    });
  };
  const pressed = [false, false, false];
  for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"])) {
    addEventListener(type, point);
  }
  root.addEventListener("contextmenu", (event) => event.preventDefault());

  /** @param {string} event */
  const leave = (event) => {
    fingers.clear();
    sendFingers();
    send(event);
  };
  addEventListener("blur", () => leave("Unfocused"));
  addEventListener("pagehide", () => leave("Hidden"));
  addEventListener("visibilitychange", () => document.hidden && leave("Hidden"));
  addEventListener("fullscreenchange", () => send({ FullScreen: Boolean(document.fullscreenElement) }));
}
