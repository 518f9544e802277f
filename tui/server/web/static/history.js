// The address bar, and the browser's Back, which acts as Esc while there is a screen to go back to.
//
// The page keeps one extra entry in the history, and returns to it after each Back that it takes.
// It takes no more in a row than there are screens to close, so Back always leaves in the end.

const EXTRA = "extra";

export class PageHistory {
  #depth = 0;
  #allowed = 0;
  #taken = 0;
  #path = location.pathname;

  constructor(pressEscape) {
    const touched = (event) => {
      const mayMeanBack = event.altKey || event.metaKey || event.button > 0 || event.key === "BrowserBack";
      if (mayMeanBack) return;
      [this.#taken, this.#allowed] = [0, this.#depth];
      // Browsers skip an entry that was added without a tap or a key.
      if (history.state !== EXTRA) history.pushState(EXTRA, "");
    };
    for (const gesture of ["keydown", "pointerup"]) addEventListener(gesture, touched, { capture: true });
    addEventListener("popstate", () => {
      this.#showPath();
      if (history.state === EXTRA) return;
      if (!this.#depth) return history.back();
      // Esc may only lead round in a circle, as between a game and its pause.
      if (this.#taken++ >= this.#allowed) return location.replace("/");
      pressEscape();
      history.forward();
    });
  }

  // `depth` is how many screens lie between this one and the home screen.
  follow({ path, depth }) {
    if (path !== this.#path) document.title = "Glyphcade"; // The link's own title is out of date.
    [this.#path, this.#depth] = [path, depth];
    if (!this.#taken) this.#allowed = depth;
    this.#showPath();
  }

  // With no game showing, Back leaves at once.
  standAside() {
    this.#depth = 0;
  }

  // The address is all that the page remembers: a reload or a new connection opens it again.
  #showPath() {
    if (this.#path !== location.pathname) history.replaceState(history.state, "", this.#path);
  }
}
