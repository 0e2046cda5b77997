// News for those who are waiting. It is on the page only while nobody is using the kiosk.

import { element } from "./draw.js";

const TONES = { coming: "good", wait: "good", "not told": "bad" };
const posted = new Map(); // by visitor number

export function post({ ticket, outcome, text, seconds }, redraw) {
  clearTimeout(posted.get(ticket)?.removal);
  posted.delete(ticket);
  const removal = setTimeout(() => (posted.delete(ticket), redraw()), seconds * 1000);
  posted.set(ticket, { removal, banner: element("p", `banner ${TONES[outcome] ?? ""}`, text) });
}

export function drawBoard(holder, atRest) {
  const banners = atRest ? [...posted.values()].map(({ banner }) => banner).reverse() : [];
  if (banners.length !== holder.children.length || banners[0] !== holder.children[0]) holder.replaceChildren(...banners);
  holder.hidden = !banners.length;
}
