// The first tap of a double tap may open or close the picker, or redraw the form. The second would then
// land on a control that nobody aimed at.

const DOUBLE_TAP_MS = 400;
const FINGER_PX = 24;
const CONTROLS = "button, a, label, summary, input, select, textarea, dialog";

let first = null;
let isTouch = false;

function isSecondTap(event) {
  if (!isTouch) return event.detail > 1; // the browser counts a mouse's clicks
  const distance = Math.hypot(event.clientX - first.x, event.clientY - first.y);
  return event.timeStamp - first.time < DOUBLE_TAP_MS && distance < FINGER_PX;
}

function onClick(event) {
  const isFromKeyboard = event.detail === 0;
  if (isFromKeyboard) return;
  const control = event.target.closest(CONTROLS);
  // A label passes its click on to its field, and a button such as Undo is meant to be tapped again.
  const isPassedOn = first?.control?.control === control;
  const mayRepeat = first?.control === control && !control?.matches(".once");
  if (first && isSecondTap(event) && !isPassedOn && !mayRepeat) {
    event.preventDefault();
    event.stopPropagation();
    return;
  }
  first = { control, x: event.clientX, y: event.clientY, time: event.timeStamp };
}

function onPointerDown(event) {
  isTouch = event.pointerType !== "mouse";
}

export function ignoreSecondTaps() {
  addEventListener("pointerdown", onPointerDown, { capture: true });
  addEventListener("click", onClick, { capture: true });
}
