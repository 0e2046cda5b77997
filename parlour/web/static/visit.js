// What the page knows of the present visit, and how each event changes it. No drawing here.

const MOST_LINES = 40;

const CALLS = {
  phone: ["", "Ringing {to}…"],
  alert: ["", "Sending word to {to}…"],
  connected: ["good", "You are through to {to}."],
  unanswered: ["", "{to} is not available."],
  cancelled: ["plain", "The call was cancelled."],
  told: ["good", "Word has been sent for {to}."],
  desk: ["", "The front desk’s screen shows that you are here."],
  pending: ["", "Still sending word to {to}…"],
  "not told": ["bad", "Nobody has been told."],
  coming: ["good", "Someone is on their way."],
  wait: ["good", "You are asked to wait."],
  message: ["", "You are asked to leave a message."],
};

export function newVisit(id = null) {
  return { id, over: false, lines: [], question: null, call: null, scenario: null, done: 0, evidence: [], review: null };
}

function add(visit, line) {
  visit.lines.push(line);
  if (visit.lines.length > MOST_LINES) visit.lines.shift();
}

function caption(visit, { text, in_role }, open) {
  const line = visit.lines.findLast((line) => line.open);
  if (line) Object.assign(line, { text, open, fresh: true }); // it may replace one that never sounded
  else add(visit, { who: in_role ? visit.scenario?.character : "Parlour", text, open, fresh: true });
}

function call(visit, kind, to) {
  for (const line of visit.lines) line.fresh = false;
  const [tone, text] = CALLS[kind] ?? [];
  visit.call = text ? { tone, text: text.replace("{to}", () => to) } : null;
}

export function answered(visit, text) {
  for (const line of visit.lines) line.fresh = false;
  const last = visit.lines.at(-1);
  if (last?.kind === "visitor" && text.startsWith(last.text)) last.text = text; // a resumed turn is heard whole
  else add(visit, { who: "You", kind: "visitor", text });
}

const CHANGES = {
  heard: (visit, { text }) => text && answered(visit, text),
  refused: (visit, { text }) => add(visit, { who: "Parlour", text }),
  cleared(visit) {
    visit.lines = [];
  },
  caption: (visit, entry) => caption(visit, entry, true),
  said(visit, entry) {
    caption(visit, entry, false);
    visit.paused = entry.intent === "paused";
  },
  question(visit, { id }) {
    visit.question = id;
  },
  transfer: (visit, { by, to }) => call(visit, by, to),
  outcome: (visit, { outcome, via, to }) => call(visit, via === "desk" ? via : outcome, to),
  emergency(visit) {
    visit.call = { tone: "bad", text: "Emergency" };
  },
  scenario(visit, entry) {
    Object.assign(visit, { scenario: entry, done: 0, review: null, lines: [] });
  },
  progress(visit, { jobs, evidence }) {
    visit.done = jobs;
    if (jobs && evidence) visit.evidence[jobs - 1] = evidence;
  },
  review(visit, entry) {
    visit.review = entry;
  },
  forget(visit) {
    Object.assign(visit, { review: null, scenario: null, lines: [] });
  },
  // The visitor's own words go at once. The last thing that they were told stays, for those who read it.
  ended(visit, { reason }) {
    const told = reason === "silence" ? [] : visit.lines.filter((line) => line.fresh).slice(-2);
    Object.assign(visit, { over: true, reason, question: null, lines: visit.review ? [] : told });
    if (reason === "left" || (!visit.review && !told.length)) Object.assign(visit, newVisit());
  },
};

export function apply(visit, entry) {
  CHANGES[entry.event]?.(visit, entry);
}
