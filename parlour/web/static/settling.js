// A button that appears under a finger must not take a touch that was meant for what was there before.

const AFTER_A_TOUCH = 1000; // milliseconds: longer than a slow double tap
const AFTER_APPEARING = 300; // nobody reads and answers sooner
const timers = new WeakMap();
let touchedAt = -Infinity;

document.addEventListener("click", () => (touchedAt = performance.now()), { capture: true });

// Call it when these buttons appear, or come to mean something else.
export function settle(group) {
  const disable = (disabled) => group.querySelectorAll("button").forEach((button) => (button.disabled = disabled));
  const wait = Math.max(AFTER_APPEARING, touchedAt + AFTER_A_TOUCH - performance.now());
  disable(true);
  clearTimeout(timers.get(group));
  timers.set(group, setTimeout(disable, wait, false));
}
