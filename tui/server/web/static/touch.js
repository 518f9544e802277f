// Playing by touch: a finger is the mouse, and keys beside the terminal do what a tap cannot.

const REPEAT_AFTER_MS = 350;
const REPEAT_MS = 90;
const SLOP = 12; // How far a finger may slip, in CSS pixels, and still have tapped.
const [PRESS, DRAG, HOVER] = [0, 32, 35]; // As the terminal reports a mouse.

const byId = (id) => document.getElementById(id);

export class Touch {
  #codes = new Map();
  #takesText = false;
  #depth = 0;
  #repeater = null;

  constructor(terminal, type) {
    this.terminal = terminal;
    this.type = type;
    this.#followFinger(byId("window"));
    this.#followKeys();
    this.#followTyping(byId("typing"));
    byId("fullscreen").disabled = !document.fullscreenEnabled;
    byId("fullscreen").onclick = () =>
      document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  }

  // Offers the keys that the screen has now.
  show({ keys, takesText, depth }) {
    if (depth !== this.#depth) {
      // A held arrow and an open keyboard were meant for the last screen.
      clearTimeout(this.#repeater);
      if (!takesText) byId("typing").querySelector("input").blur();
    }
    this.#depth = depth;
    this.#codes = new Map(keys.map(({ control, code }) => [control, code]));
    this.#takesText = takesText;
    document.body.classList.toggle("takes-text", takesText);
    byId("extras").replaceChildren();
    const fixed = [...document.querySelectorAll("[data-control]")];
    for (const key of fixed) key.disabled = !this.#codes.has(key.dataset.control);
    for (const { control, label } of keys) {
      if (fixed.some((key) => key.dataset.control === control)) continue;
      const key = Object.assign(document.createElement("button"), { textContent: label });
      key.dataset.control = control;
      byId("extras").append(key);
    }
  }

  press(control) {
    this.type(this.#codes.get(control) ?? "");
  }

  #followFinger(area) {
    let finger = null;
    const report = (buttons, last) => this.type(`\x1b[<${buttons};${finger.cell}${last}`);
    // Or the browser would send a mouse's events after the finger's, and bring up its keyboard.
    area.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
    area.addEventListener("pointerdown", (event) => {
      if (event.pointerType !== "touch" || !event.isPrimary) return;
      finger = { id: event.pointerId, x: event.clientX, y: event.clientY, cell: this.#cellAt(event) };
      report(HOVER, "M");
      report(PRESS, "M");
    });
    area.addEventListener("pointermove", (event) => {
      if (event.pointerId !== finger?.id) return;
      finger.drags ||= Math.hypot(event.clientX - finger.x, event.clientY - finger.y) > SLOP;
      if (!finger.drags || finger.cell === this.#cellAt(event)) return;
      finger.cell = this.#cellAt(event);
      report(DRAG, "M");
    });
    for (const ending of ["pointerup", "pointercancel"]) {
      area.addEventListener(ending, (event) => {
        if (event.pointerId !== finger?.id) return;
        report(PRESS, "m");
        finger = null;
        if (this.#takesText) this.#openTyping();
        else byId("typing").hidden = true;
      });
    }
  }

  #cellAt({ clientX, clientY }) {
    const box = this.terminal.element.querySelector(".xterm-screen").getBoundingClientRect();
    const among = (share, count) => Math.min(Math.max(Math.floor(share * count), 0), count - 1) + 1;
    const column = among((clientX - box.left) / box.width, this.terminal.cols);
    return `${column};${among((clientY - box.top) / box.height, this.terminal.rows)}`;
  }

  #followKeys() {
    const press = (key, wait) => {
      this.press(key.dataset.control);
      if (key.matches(".arrow")) this.#repeater = setTimeout(() => press(key, REPEAT_MS), wait);
    };
    const release = () => {
      clearTimeout(this.#repeater);
      for (const key of document.querySelectorAll(".held")) key.classList.remove("held");
    };
    for (const pad of document.querySelectorAll(".pad")) {
      pad.addEventListener("pointerdown", (event) => {
        const key = event.target.closest("[data-control]");
        if (!this.#codes.has(key?.dataset.control)) return;
        event.preventDefault();
        release();
        key.classList.add("held");
        press(key, REPEAT_AFTER_MS);
      });
      pad.addEventListener("contextmenu", (event) => event.preventDefault());
    }
    for (const ending of ["pointerup", "pointercancel", "blur"]) addEventListener(ending, release);
  }

  // A phone's keyboard hides most of the screen and rewrites whole words, so it types into a
  // field of its own, and each change there is passed on as keys.
  #followTyping(form) {
    const field = form.querySelector("input");
    let sent = [];
    field.oninput = () => {
      const now = [...field.value];
      let same = 0;
      while (same < sent.length && sent[same] === now[same]) same++;
      this.type("\x7f".repeat(sent.length - same) + now.slice(same).join(""));
      sent = now;
    };
    field.onkeydown = ({ key }) => {
      if (key === "Backspace" && !field.value) this.type("\x7f");
    };
    field.onblur = () => {
      [form.hidden, field.value, sent] = [true, "", []];
    };
    form.querySelector("button").onpointerdown = (event) => event.preventDefault(); // It keeps the focus.
    form.onsubmit = (event) => {
      event.preventDefault();
      this.type("\r");
      field.blur();
    };
    byId("keyboard").onpointerdown = (event) => event.preventDefault();
    byId("keyboard").onclick = () => (form.hidden || this.#takesText ? this.#openTyping() : field.blur());
  }

  #openTyping() {
    byId("typing").hidden = false;
    byId("typing").querySelector("input").focus();
  }
}
