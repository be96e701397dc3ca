// The second tap of a double tap was aimed at what stood there before the first, and so must not press anything new.

/** Browsers count taps for a mouse, but Safari doesn't for a finger. */
const DOUBLE_TAP_MS = 350;

const CONTROLS = "button, a, summary, label, [role=gridcell]";
/** Pressing these again would act on something unread, or take the first press back. */
const ONCE = ".sw-primary, .sw-once, [aria-pressed], [role=gridcell]";
/** Turning pages loses nothing, so Next is pressed in runs, primary though it is. */
const IN_RUNS = ".sw-run";

type Tap = { control: Element; text: string | null; box: DOMRect; time: number };

const covers = ({ left, right, top, bottom }: DOMRect, { clientX: x, clientY: y }: MouseEvent): boolean =>
  x >= left && x < right && y >= top && y < bottom;

/** Drops a second tap, unless it lands on the same button as the first, and that is one to be pressed in runs, as Undo is. */
export function guardDoubleTaps(root: Document | ShadowRoot): void {
  let last: Tap | undefined;
  let pointer: string | undefined;

  function onClick(event: MouseEvent) {
    // Keys and labels make clicks too, with no press of their own.
    const pressedWith = event.detail > 0 && pointer;
    pointer = undefined;
    if (!pressedWith) return;
    const control = (event.target as Element).closest(CONTROLS);
    const isQuick = pressedWith === "mouse" ? event.detail > 1 : last && event.timeStamp - last.time < DOUBLE_TAP_MS;
    if (last && isQuick && covers(last.box, event)) {
      const isRun = control === last.control && control.textContent === last.text;
      if (!isRun || (control.matches(ONCE) && !control.matches(IN_RUNS))) {
        event.preventDefault();
        return event.stopPropagation();
      }
    }
    last = control
      ? { control, text: control.textContent, box: control.getBoundingClientRect(), time: event.timeStamp }
      : undefined;
  }

  function onPointerDown(event: PointerEvent) {
    pointer = event.pointerType;
  }

  root.addEventListener("pointerdown", onPointerDown as EventListener, true);
  root.addEventListener("click", onClick as EventListener, true);
}
