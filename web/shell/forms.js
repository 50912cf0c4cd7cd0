// What every form and box of the page shares.

/**
 * @param {Event} event
 * @param {HTMLFormElement | null} form
 */
function submit(event, form) {
  if (!form || event.defaultPrevented) return;
  event.preventDefault();
  form.dispatchEvent(new SubmitEvent("submit", { bubbles: true, cancelable: true }));
}

/** A sandboxed frame lets no form be submitted, so the page submits its own. */
export function submitFormsByHand() {
  document.addEventListener("click", (event) => {
    const control = event.target instanceof Element ? event.target.closest("button") : null;
    if (control?.type === "submit") submit(event, control.form);
  });
  document.addEventListener("keydown", (event) => {
    const { key, target, isComposing, repeat } = event;
    if (key !== "Enter" || isComposing || !(target instanceof HTMLInputElement)) return;
    if (repeat) event.preventDefault();
    submit(event, target.form);
  });
}

/**
 * A one-line box would turn the column 6, 120, 720 into "6 120 720", which is one number.
 */
export function keepPastedLinesApart() {
  document.addEventListener("paste", (event) =>
    insertLines(event, event.clipboardData?.getData("text/plain")),
  );
  // Text that is dropped, or that comes from a phone keyboard's clipboard, fires no paste event.
  document.addEventListener("beforeinput", (event) => insertLines(event, event.data));
}

/**
 * @param {Event} event
 * @param {string | null | undefined} text
 */
function insertLines(event, text) {
  const box = event.target;
  if (!(box instanceof HTMLInputElement) || box.readOnly || "words" in box.dataset) return;
  if (!text?.trim() || !/[\r\n]/.test(text) || !event.cancelable) return;
  event.preventDefault();
  // Unlike setting the value, this can be undone, and it fires the input event.
  document.execCommand("insertText", false, onOneLine(text));
}

/**
 * Plain numbers get commas, which can be seen. Other text, such as a column with a heading, keeps
 * its lines as tabs, which the parser reads as line breaks.
 * @param {string} text
 */
function onOneLine(text) {
  const cells = text.trim().split(/[\r\n\t]+/);
  return cells.join(cells.every((cell) => /^\d+$/.test(cell)) ? ", " : "\t");
}
