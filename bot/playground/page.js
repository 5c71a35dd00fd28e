// Runs beside simcord's own script, and reads its state from `window.simcordPreview`. It shows what simcord reports
// only in its developer tools, reloads a page that simcord has given up on, and adds the choice of channel.

const SAYS = {
  unreachable: "The playground does not answer. Trying again… If you have ended it, start it again in the terminal.",
  noKey: "This address lacks the part after #. Open the whole address that the terminal shows.",
  wrongKey: "This address is incomplete, or from an earlier run. Open the whole address that the terminal shows now.",
  notOpened: "The page could not be opened. Close the playground's other tabs, and reload this one.",
  wasCut: "The connection was cut, and is back. If your last press shows nothing, press again.",
  wasAsleep: "This page was asleep, and has caught up.",
  wasKeyless: "The address lacked the part after #, so the last one was used.",
  notDone: "That did not go through. Try again.",
};
const PRESSES = ["click", "select", "modal_submit", "run_command", "send_message"];
const CHECK_EVERY_MS = 1000;

const $ = (id) => document.getElementById(id);
const key = location.hash.slice(1);
const trouble = $("trouble");
const channelPicker = $("channel-picker");
const composer = $("channel-composer-input");

// What happened before a reload. It stays on show until it is tapped, or until the next press.
let notice = sessionStorage.getItem("notice") ?? "";
let draft = sessionStorage.getItem("draft") ?? "";
sessionStorage.clear();
let press = null; // the last press, until its outcome has been shown
let checksSinceBack = 0;
let wasUnreachable = false;

function say(text) {
  if (trouble.textContent !== text) trouble.textContent = text;
  trouble.hidden = !text;
}

function leaveNotice(text) {
  sessionStorage.setItem("notice", text);
  sessionStorage.setItem("draft", composer.value);
}

/** Whether the server takes this page's key, or null if it does not answer. */
async function keyIsGood() {
  try {
    return (await fetch("/api/state", { headers: { "X-Simcord-Capability": key } })).status !== 401;
  } catch {
    return null;
  }
}

function isWorking(page) {
  if (!page || ["error", "uncertain"].includes(page.transport.state)) return false;
  return page.contextId ? page.authorized : !page.diagnostics.some((each) => each.code === "bootstrap-failed");
}

async function recover(page) {
  const good = await keyIsGood();
  wasUnreachable ||= good === null;
  checksSinceBack = good ? checksSinceBack + 1 : 0;
  if (!good) return say(good === null ? SAYS.unreachable : SAYS.wrongKey);
  if (checksSinceBack < 2) return; // simcord carries on by itself, unless a press was lost or the page has expired
  if (!page?.contextId && !wasUnreachable) return say(SAYS.notOpened);
  leaveNotice(wasUnreachable || page.transport.state === "uncertain" ? SAYS.wasCut : SAYS.wasAsleep);
  location.reload();
}

function noteNewPress() {
  const page = window.simcordPreview;
  const pending = page?.pendingAction;
  if (pending && PRESSES.includes(pending.kind) && pending.requestId !== press?.requestId) {
    press = { ...pending, newestCard: page.targetId };
    say((notice = ""));
  }
}

let keptInSight = null; // until the visitor moves, since a picture that loads late makes a message taller

/** Of a message taller than the screen, show the buttons if it has any, and else its beginning. */
function bringIntoSight(messageId) {
  const message = $("channel-message-list").querySelector(`[data-message-id="${messageId}"]`);
  if (!message) return;
  keptInSight = messageId;
  const tall = message.offsetHeight > $("channel-timeline").clientHeight;
  message.scrollIntoView({ block: tall ? "start" : "nearest" });
  message.querySelector(".component-button")?.scrollIntoView({ block: "nearest" });
}

function showOutcome() {
  const page = window.simcordPreview;
  const outcome = page?.lastAction;
  if (!press || !page.ready || outcome?.requestId !== press.requestId) return;
  const failed = outcome.settlement !== "settled" && outcome.diagnostics.length;
  if (outcome.rejected || failed || outcome.acknowledgement === "unacknowledged") say((notice = SAYS.notDone));
  if (page.targetId !== press.newestCard) {
    bringIntoSight(page.targetId);
  } else if (outcome.outcomes.some((each) => each.kind === "source_edit")) {
    bringIntoSight(press.targetId); // a panel, which may have grown
  }
  press = null;
}

async function check() {
  const page = window.simcordPreview;
  if (!isWorking(page)) {
    await recover(page);
  } else if (page.ready) {
    checksSinceBack = 0;
    wasUnreachable = false;
    localStorage.setItem("key", key);
    say(notice);
    if (draft && !composer.value) {
      composer.value = draft;
      composer.dispatchEvent(new Event("input"));
    }
    draft = "";
  }
  setTimeout(check, CHECK_EVERY_MS);
}

function watch(id, callback) {
  new MutationObserver(callback).observe($(id), { childList: true, attributes: true });
}

new ResizeObserver(() => keptInSight && bringIntoSight(keptInSight)).observe($("channel-message-list"));
for (const move of ["wheel", "touchmove", "pointerdown", "keydown"]) {
  addEventListener(move, () => (keptInSight = null), { capture: true, passive: true });
}
$("toolbar").prepend(channelPicker);
$("toolbar").after(trouble);
trouble.addEventListener("click", () => say((notice = "")));
channelPicker.addEventListener("change", () => $("viewer-picker").dispatchEvent(new Event("change")));
watch("channel-name", () => {
  const shown = [...channelPicker.options].find((option) => option.value === $("channel-name").textContent);
  if (shown) shown.selected = true;
});
watch("action-status", () => {
  noteNewPress();
  showOutcome();
});
watch("preview-app", showOutcome);

if (key) {
  check();
} else if (localStorage.getItem("key")) {
  leaveNotice(SAYS.wasKeyless);
  location.hash = localStorage.getItem("key"); // simcord reloads the page when this changes
} else {
  say(SAYS.noKey);
}
