// The WebSocket, which connects again by itself unless the server has said goodbye.

const REPORT_BYTES = 8000;
const PING_MS = 10_000;
const PIECES = /.{1,4000}/gsu; // A long paste goes as several messages, since each has a limit.
const RETRY_MS = [0, 500, 1000, 2000, 4000, 8000];

export class Connection {
  #socket = null;
  #failures = 0;
  #timer = null;
  #isWanted = false;
  #hasHeard = true;

  // `on` has playing(), lost(failures) and ended({ words, isVisitor, comesBack }).
  constructor(terminal, on) {
    this.terminal = terminal;
    this.on = on;
    terminal.onData((keys) => this.type(keys));
    terminal.onResize(() => this.#sendSize());
    addEventListener("online", () => this.#connect());
    document.addEventListener("visibilitychange", () =>
      document.hidden ? this.pause() : this.#connect(),
    );
    setInterval(() => this.#ping(), PING_MS);
  }

  open() {
    this.#isWanted = true;
    this.#connect();
  }

  type(keys) {
    for (const piece of keys.match(PIECES) ?? []) this.#send("stdin", piece);
  }

  pause() {
    this.#send("hidden");
  }

  #send(...message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  #size() {
    return { width: this.terminal.cols, height: this.terminal.rows };
  }

  #sendSize() {
    this.#send("resize", this.#size());
  }

  // A tab that nobody is looking at starts no game, and takes none from another.
  #connect() {
    if (!this.#isWanted || this.#socket || document.hidden) return;
    clearTimeout(this.#timer);
    const size = this.#size();
    const query = new URLSearchParams({ ...size, path: location.pathname });
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/ws?${query}`);
    let [received, reported] = [0, 0];
    [this.#socket, this.#hasHeard] = [socket, true];
    socket.binaryType = "arraybuffer";
    socket.onopen = () => {
      this.#send("drawn", 0);
      if (JSON.stringify(size) !== JSON.stringify(this.#size())) this.#sendSize();
    };
    socket.onclose = () => this.#retry();
    socket.onmessage = ({ data }) => {
      this.#hasHeard = true;
      if (typeof data === "string") return this.#obey(...JSON.parse(data));
      if (!received) {
        this.#failures = 0;
        this.terminal.write("\x18\x1bc"); // The last connection may have ended inside a code.
        this.on.playing();
      }
      const drawn = (received += data.byteLength);
      this.terminal.write(new Uint8Array(data), () => {
        if (socket === this.#socket && drawn - reported >= REPORT_BYTES) {
          this.#send("drawn", (reported = drawn));
        }
      });
    };
  }

  #obey(kind, ending) {
    if (kind !== "end") return;
    this.#drop();
    this.#isWanted = ending.comesBack;
    this.on.ended(ending);
    this.#timer = setTimeout(() => this.#connect(), RETRY_MS.at(-2));
  }

  // A phone that changes networks is never told that its socket has died.
  #ping() {
    if (!this.#socket) return;
    if (!this.#hasHeard) return this.#retry();
    this.#hasHeard = false;
    this.#send("ping");
  }

  #retry() {
    this.#drop();
    const wait = RETRY_MS[this.#failures] ?? RETRY_MS.at(-1);
    this.#timer = setTimeout(() => this.#connect(), wait * (0.5 + Math.random()));
    this.on.lost(++this.#failures);
  }

  #drop() {
    this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
    this.#socket = null;
  }
}
