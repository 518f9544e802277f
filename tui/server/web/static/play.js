// The page that the arcade is played in.

import { followCopying } from "./clipboard.js";
import { Connection } from "./connection.js";
import { PageHistory } from "./history.js";
import { openScreen } from "./screen.js";
import { Sound } from "./sound.js";
import { Touch } from "./touch.js";

const FROM_THE_ARCADE = 7700; // The escape code of tui/server/browser_page.py.
const KEPT = "A guest's games are kept for ten minutes.";

const byId = (id) => document.getElementById(id);
const hasFinger = matchMedia("(pointer: coarse)");
const isUpright = matchMedia("(pointer: coarse) and (orientation: portrait) and (max-width: 600px)");
const page = document.body.classList;

function tell(words, { mayPlay = false } = {}) {
  byId("notice").hidden = false;
  byId("words").textContent = words;
  byId("again").hidden = !mayPlay;
  if (mayPlay) byId("again").focus();
}

// A socket is never told why it was refused, but a page is.
async function explainFailures() {
  const answer = await fetch(location.href, { method: "HEAD" }).catch(() => null);
  if (answer?.status === 403) location.reload();
  if (answer?.ok && !byId("notice").hidden && byId("again").hidden) {
    tell("The arcade is there, but something on the way blocks its WebSocket. Still trying…");
  }
}

page.toggle("touch", hasFinger.matches);
page.toggle("upright", isUpright.matches);
tell("Connecting…");
const terminal = await openScreen(byId("terminal"));
terminal.textarea.inputMode = hasFinger.matches ? "none" : "text";
window.terminal = terminal; // A canvas has no text, so this is how a program reads the screen.

const sound = new Sound();
const connection = new Connection(terminal, {
  playing() {
    byId("notice").hidden = true;
    terminal.focus();
  },
  lost(failures) {
    stopPlaying();
    if (byId("notice").hidden) tell("The connection was lost. Coming back to your game…");
    if (failures >= 3) explainFailures();
  },
  ended({ words, isVisitor, comesBack }) {
    stopPlaying();
    const after = comesBack ? "This page will come back by itself." : isVisitor ? KEPT : "";
    tell(`${words || "Thanks for playing."} ${after}`, { mayPlay: !comesBack });
  },
});
const touch = new Touch(terminal, (keys) => connection.type(keys));
const pageHistory = new PageHistory(() => touch.press("back"));

function stopPlaying() {
  sound.stopMusic();
  pageHistory.standAside();
}

terminal.parser.registerOscHandler(FROM_THE_ARCADE, (message) => {
  const [kind, content] = JSON.parse(message);
  if (kind === "sound") sound.obey(content);
  if (kind === "screen") {
    touch.show(content);
    byId("sign-in").hidden = !content.offersSignIn;
    byId("own-page").hidden = !content.offersOwnPage;
    byId("scores").hidden = !content.offersScores;
    pageHistory.follow(content);
  }
  return true;
});
terminal.onBell(() => sound.ring());
followCopying(terminal, byId("copying"));

byId("again").onclick = () => {
  tell("Connecting…");
  connection.open();
};
byId("window").onmouseup = () => terminal.focus();

// A phone that is held upright starts no game, and pauses one that it has.
let hasOpened = false;
function followRotation() {
  page.toggle("upright", isUpright.matches);
  if (isUpright.matches) return connection.pause();
  if (!hasOpened) connection.open();
  hasOpened = true;
}
isUpright.onchange = followRotation;
followRotation();
