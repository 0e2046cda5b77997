// The kiosk page: events in, touches out.

import { drawBoard, post } from "./board.js";
import { $, drawCaptions, drawFindings, drawProgress, setText } from "./draw.js";
import { keyboard } from "./keyboard.js";
import { connect } from "./live.js";
import { settle } from "./settling.js";
import { answered, apply, newVisit } from "./visit.js";

const REVIEW_SECONDS = 90; // long enough to read it, and to find a phone
const HELP_SECONDS = 60; // for whom to ring
const DRAFT_SECONDS = 45; // for words that were typed and left behind
const APPEARING = ["answers", "shortcuts", "ringing", "afterwards", "next"];
const STATES = {
  starting: ["plain", "Starting"],
  idle: ["plain", "Ready"],
  listening: ["good", "Listening"],
  thinking: ["plain", "Thinking"],
  speaking: ["plain", "Speaking"],
  ringing: ["amber", "Ringing"],
  connected: ["good", "Connected"],
  muted: ["bad", "Microphone off", "The microphone is switched off, but you can touch and type."],
  fault: ["bad", "Cannot hear", "I cannot hear at the moment, but you can touch and type."],
  offline: ["bad", "Reconnecting", "The kiosk is starting up again."],
};

const practice = document.body.classList.contains("practice");
let visit = newVisit();
let state = "offline";
let hears = true;
let stale = false; // the settings have changed, so the page loads again once nobody is using it
let clearing, countdown;

const send = connect("/events", {
  received(entry) {
    if (entry.event === "state") state = entry.state;
    if (["idle", "muted", "fault"].includes(state)) hears = state === "idle";
    if (entry.event === "edition") stale = entry.edition !== document.body.dataset.edition;
    if (entry.event === "started") reset(newVisit(entry.visit), { keepDraft: !visit.id });
    if (entry.event === "announcement") post(entry, draw);
    if (entry.event === "cleared") clearDraft();
    if (entry.event === "question") settle($("answers"));
    const done = visit.done;
    apply(visit, entry);
    if (visit.done > done) setText($("announcement"), `Done: ${visit.scenario.jobs[visit.done - 1]}`);
    if (["transfer", "outcome"].includes(entry.event)) setText($("announcement"), visit.call?.text ?? "");
    if (["ended", "review"].includes(entry.event)) showKeys(false);
    if (entry.event === "ended") linger();
    draw();
    if (entry.event === "review") $("review-title").focus();
  },
  opened() {
    state = "starting"; // until the kiosk says otherwise
  },
  lost() {
    state = "offline";
    if (visit.id && !visit.over) reset();
    draw();
  },
});

function reset(next = newVisit(), { keepDraft = false } = {}) {
  visit = next;
  clearTimeout(clearing);
  clearInterval(countdown);
  setText($("announcement"), "");
  if (!keepDraft) {
    clearDraft();
    showKeys(false);
  }
}

function clearDraft() {
  $("words").value = "";
  $("words").setCustomValidity("");
}

function clearAfter(seconds) {
  clearTimeout(clearing);
  clearing = setTimeout(() => (reset(), draw()), seconds * 1000);
}

function linger() {
  clearDraft();
  if (["emergency", "support"].includes(visit.reason)) return clearAfter(HELP_SECONDS);
  if (!visit.review) {
    const words = visit.lines.flatMap((line) => line.text.split(" ")).length;
    return clearAfter(Math.min(8 + words / 2, 30));
  }
  let left = REVIEW_SECONDS;
  const tick = () => setText($("countdown"), `Clears in ${left--} s`);
  clearInterval(countdown);
  countdown = setInterval(tick, 1000);
  tick();
  clearAfter(REVIEW_SECONDS);
}

function draw() {
  const view = !visit.id ? "welcome" : visit.review ? "review" : visit.over ? "farewell" : "visit";
  if (stale && view === "welcome") return location.reload();
  const [tone, name, trouble] = STATES[state];
  const talking = view === "visit" && !["ringing", "connected"].includes(state);
  Object.assign(document.body.dataset, { view, state });
  $("state").className = tone;
  setText($("state-name"), state === "listening" && !hears ? "Your turn" : name);
  document.body.classList.toggle("deaf", !hears);
  document.body.classList.toggle("paused", Boolean(visit.paused));
  setText($("trouble-text"), trouble ?? "");
  $("call").className = `banner ${visit.call?.tone ?? ""}`;
  setText($("call-text"), visit.call?.text ?? "");

  const focused = document.activeElement;
  const shown = {
    welcome: view === "welcome",
    visit: view === "visit" || view === "farewell",
    review: view === "review",
    trouble,
    finish: view !== "welcome",
    call: visit.call,
    panel: view === "visit" && visit.scenario,
    answers: visit.question !== null,
    shortcuts: talking && visit.question === null && (practice ? visit.scenario : visit.lines.every((line) => !line.kind)),
    ringing: view === "visit" && state === "ringing",
    next: view === "farewell" && !practice,
    afterwards: view === "review",
    retry: visit.question === null,
    keep: visit.over,
    countdown: visit.over,
    composer: view === "visit" ? state !== "connected" : view === "welcome" && !practice,
  };
  for (const id of APPEARING) if (shown[id] && $(id).hidden) settle($(id));
  for (const [id, show] of Object.entries(shown)) $(id).hidden = !show;
  drawBoard($("board"), view !== "visit" && !practice);
  drawCaptions($("captions"), visit.lines);
  setText($("scenario-title"), visit.scenario?.title ?? "");
  setText($("briefing-text"), visit.scenario?.briefing ?? "");
  drawProgress($("jobs"), visit);
  drawReview();
  if (focused !== document.body && !focused.checkVisibility() && shown.visit) $("captions").focus();
}

function drawReview() {
  const review = visit.review ?? { jobs: [] };
  drawFindings($("findings"), visit);
  setText($("found"), `${review.jobs.filter((job) => job.found).length}`);
  setText($("note"), review.note ?? "");
  for (const field of ["worked", "to_try", "example"]) setText($(field.replace("_", "-")), review[field] ?? "");
  setText($("review-caption"), (visit.review && visit.lines.at(-1)?.text) || "");
  if (!review.qr) $("qr").removeAttribute("src");
  else if ($("qr").src !== review.qr) $("qr").src = review.qr;
}

function showKeys(show) {
  $("keys").hidden = !show;
  $("keys-toggle").setAttribute("aria-expanded", show);
  document.body.classList.toggle("typing", show);
}

function press(button) {
  send({ do: "press", button, question: visit.question, visit: visit.id });
  answered(visit, button === "yes" ? "Yes" : "No");
  draw();
}

// Whoever touches the screen is still here, however long they take to read or to type.
function stillHere({ target }) {
  if (!visit.id) clearAfter(DRAFT_SECONDS);
  else if (!visit.over && !target.closest("#answers")) send({ do: "typing" });
}

document.addEventListener("click", ({ target }) => {
  const { choice, press: button, say } = target.closest("button")?.dataset ?? {};
  if (choice !== undefined) send({ do: "start", choice });
  if (button) press(button);
  if (say) send({ do: "type", text: say });
});
$("finish").onclick = () => (visit.over ? (reset(), draw()) : send({ do: "leave" }));
$("keep").onclick = linger;
$("retry").onclick = () => send(visit.over ? { do: "start", choice: visit.scenario.name } : { do: "type", text: "Start again" });
$("composer").onsubmit = (event) => {
  event.preventDefault();
  send({ do: "type", text: $("words").value });
  clearDraft();
  showKeys(false);
};
$("words").oninput = ({ target }) => target.setCustomValidity(target.value.length > target.dataset.most ? target.dataset.refusal : "");
$("keys-toggle").onclick = () => showKeys($("keys").hidden);
$("words").onclick = ({ pointerType }) => pointerType === "touch" && showKeys(true);
$("captions").onscroll = ({ target }) => target.classList.toggle("scrolled", target.scrollTop > 0);
new ResizeObserver(() => ($("captions").scrollTop = $("captions").scrollHeight)).observe($("captions"));
for (const kind of ["pointerdown", "keydown", "input"]) document.addEventListener(kind, stillHere);
document.addEventListener("contextmenu", (event) => event.preventDefault());
keyboard($("keys"), $("words"));
