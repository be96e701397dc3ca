import { useState } from "preact/hooks";

type Selection = { cells: readonly number[]; cursor: number | null };

const withCell = ({ cells }: Selection, cell: number): Selection => ({
  cells: cells.includes(cell) ? cells : [...cells, cell],
  cursor: cell,
});

const toggled = (selection: Selection, cell: number): Selection =>
  selection.cells.includes(cell)
    ? { cells: selection.cells.filter((other) => other !== cell), cursor: cell }
    : withCell(selection, cell);

const only = (cell: number): Selection => ({ cells: [cell], cursor: cell });

/** The selected cells, and the board's props that change them. With `several`, each press adds or removes a cell. */
export function useSelection(several: boolean, first: readonly number[] = []) {
  const start: Selection = { cells: first, cursor: null };
  const [selection, setSelection] = useState(start);

  function onCell(cell: number, event: MouseEvent | KeyboardEvent) {
    const adds = several || event.shiftKey || event.ctrlKey || event.metaKey || "key" in event;
    setSelection((now) => (adds ? toggled(now, cell) : only(cell)));
  }

  function onMove(cell: number, event: KeyboardEvent) {
    setSelection((now) => {
      if (event.shiftKey) return withCell(withCell(now, now.cursor ?? 0), cell);
      return several ? { ...now, cursor: cell } : only(cell);
    });
  }

  const onDrag = (cell: number) => setSelection((now) => withCell(now, cell));

  return {
    ...selection,
    select: (cell: number) => setSelection(only(cell)),
    reset: () => setSelection(start),
    clear: () => setSelection(({ cursor }) => ({ cells: [], cursor })),
    board: { selected: selection.cells, cursor: selection.cursor, onCell, onMove, onDrag },
  };
}
