import { useLayoutEffect, useRef } from "preact/hooks";

const LONG_PRESS_MS = 450;
/** A finger that moves further, in pixels, is scrolling. */
const SLACK = 10;

/**
 * The props for an element in which a long press on a part calls `onPress` with the number in that part's `attribute`,
 * in place of a click. `only` keeps it to one type of pointer.
 */
export function useLongPress(attribute: string, onPress?: false | ((value: number) => unknown), only?: string) {
  const press = useRef({ timer: 0, x: 0, y: 0, isLong: false, onPress }).current;
  press.onPress = onPress;
  function cancel() {
    clearTimeout(press.timer);
    press.timer = 0;
  }
  useLayoutEffect(() => cancel, []);

  return {
    onPointerDown({ target, pointerType, button, clientX: x, clientY: y }: PointerEvent) {
      cancel();
      Object.assign(press, { x, y, isLong: false });
      const value = (target as Element).closest(`[${attribute}]`)?.getAttribute(attribute);
      if (!onPress || !value || button || (only && pointerType !== only)) return;
      press.timer = window.setTimeout(() => {
        press.isLong = true;
        if (press.onPress) press.onPress(Number(value));
      }, LONG_PRESS_MS);
    },
    onPointerMove: ({ clientX, clientY }: PointerEvent) =>
      Math.hypot(clientX - press.x, clientY - press.y) > SLACK && cancel(),
    onPointerUp: cancel,
    onPointerCancel: cancel,
    onContextMenu: (event: Event) => press.timer && event.preventDefault(),
    onClickCapture(event: MouseEvent) {
      // A key makes a click too, with no press of its own.
      if (press.isLong && event.detail) event.stopPropagation();
      press.isLong = false;
    },
  };
}
