// Keys on the screen, since a browser in kiosk mode covers the system's own.

const ROWS = ["1234567890+", "qwertyuiop@", "asdfghjkl'-", "zxcvbnm.?"];

export function keyboard(holder, input) {
  const letters = [];
  let capitals = false;

  function key(label, pressed, className = "") {
    const button = Object.assign(document.createElement("button"), { textContent: label, className });
    button.addEventListener("pointerdown", (event) => event.preventDefault()); // the caret stays in the field
    button.addEventListener("click", () => pressed(button));
    return button;
  }

  function write(text, back = 0) {
    const { selectionStart: start, selectionEnd: end } = input;
    input.setRangeText(text, start === end ? Math.max(0, start - back) : start, end, "end");
    input.dispatchEvent(new Event("input"));
    if (input.selectionEnd === input.value.length) input.scrollLeft = input.scrollWidth;
    setCapitals(false);
  }

  function setCapitals(on) {
    capitals = on;
    shift.setAttribute("aria-pressed", on);
    for (const letter of letters) letter.textContent = letter.textContent[on ? "toUpperCase" : "toLowerCase"]();
  }

  const shift = key("Shift", () => setCapitals(!capitals), "wide");
  const rows = ROWS.map((characters) => {
    const row = document.createElement("div");
    row.append(...[...characters].map((character) => key(character, (button) => write(button.textContent))));
    letters.push(...row.children);
    return row;
  });
  rows[0].append(key("Delete", () => write("", 1), "wide"));
  rows[1].append(key("_", () => write("_")));
  rows[2].prepend(shift);
  rows[3].append(key("Space", () => write(" "), "wide space"));
  holder.append(...rows);
  setCapitals(false);
}
