// The terminal, and fitting its type to the window.

const { Terminal, CanvasAddon, Unicode11Addon } = window.xterm;

const FONTS = '"Arcade Mono", Menlo, "DejaVu Sans Mono", Consolas, "Segoe UI Symbol", monospace';
const LEAST = { columns: 80, rows: 24 };
const ROOMY = { columns: 128, rows: 34 }; // From here the screens have their larger layouts.
const MOST = { columns: 300, rows: 100 };
const SMALLEST_ROOMY_ROW = 18; // In CSS pixels.
const BROWSERS_KEYS = /^(F5|F11|F12|Ctrl\+([lrtvw0=+-]|Tab)|Alt\+ArrowLeft)$/;

export async function openScreen(element) {
  // Glyphs are drawn once and kept, so the font must be there first.
  await document.fonts.load('16px "Arcade Mono"').catch(() => {});
  const terminal = new Terminal({
    allowProposedApi: true,
    fontFamily: FONTS,
    scrollback: 0,
    theme: { background: "#0e0b16", foreground: "#ece8f6" },
  });
  // The canvas draws blocks and lines itself, to the edges of the cell, and puts each glyph on the grid.
  terminal.loadAddon(new CanvasAddon());
  terminal.loadAddon(new Unicode11Addon());
  terminal.unicode.activeVersion = "11";
  terminal.attachCustomKeyEventHandler(
    ({ ctrlKey, altKey, key }) => !BROWSERS_KEYS.test((ctrlKey ? "Ctrl+" : "") + (altKey ? "Alt+" : "") + key),
  );
  terminal.open(element);
  keepPixels(terminal._core._renderService._renderer.value);
  element.addEventListener("contextmenu", (event) => event.preventDefault());
  const refit = () => fit(terminal, element);
  new ResizeObserver(refit).observe(element.parentElement);
  addEventListener("resize", refit); // Another monitor may have other pixels.
  refit();
  return terminal;
}

// The canvas takes the browser's word for its size in pixels, which is right to within rounding on
// a real screen. An emulated phone gives CSS pixels instead, which would crop the picture.
function keepPixels(renderer) {
  const correct = renderer._setCanvasDevicePixelDimensions.bind(renderer);
  renderer._setCanvasDevicePixelDimensions = (width, height) => {
    if (Math.abs(width - renderer.dimensions.device.canvas.width) <= 4) correct(width, height);
  };
}

// Cells are whole device pixels and twice as tall as wide, so half blocks are square and meet exactly.
function fit(terminal, element) {
  const scale = devicePixelRatio;
  const box = element.parentElement.getBoundingClientRect();
  const [width, height] = [box.width * scale, box.height * scale];
  const widest = ({ columns, rows }) => Math.floor(Math.min(width / columns, height / rows / 2));
  const isRoomy = 2 * widest(ROOMY) >= SMALLEST_ROOMY_ROW * scale;
  const cell = Math.max(widest(isRoomy ? ROOMY : LEAST), 2);
  const count = (room, what) => Math.min(Math.max(Math.floor(room), LEAST[what]), MOST[what]);
  const [columns, rows] = [count(width / cell, "columns"), count(height / cell / 2, "rows")];
  setType(terminal, cell, scale);
  terminal.resize(columns, rows);
  element.style.left = `${Math.floor((width - columns * cell) / 2) / scale}px`;
  element.style.top = `${Math.floor((height - rows * cell * 2) / 2) / scale}px`;
  document.body.style.setProperty("--first-row-top", element.style.top);
  document.body.style.setProperty("--row", `${(2 * cell) / scale}px`);
}

// Takes the largest type that fits a cell, and spaces it out to the rest.
function setType(terminal, cell, scale) {
  const drawn = () => terminal._core._renderService.dimensions.device;
  if (drawn().cell.width === cell && drawn().cell.height === 2 * cell) return;
  const { options } = terminal;
  options.fontSize = (cell + 0.1) / 0.6 / scale;
  while (options.fontSize > 1 && (drawn().char.width > cell || drawn().char.height > 2 * cell)) {
    options.fontSize *= 0.97;
  }
  options.letterSpacing = cell - drawn().char.width;
  options.lineHeight = Math.max((2 * cell + 0.5) / drawn().char.height, 1);
}
