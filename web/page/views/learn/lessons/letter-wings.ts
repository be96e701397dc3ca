import type { Lesson } from "../lesson";

export const letterWings: Lesson = {
  id: "letter-wings",
  title: "The letter wings",
  blurb: "M, S, L and H: four ways to join three strong links.",
  sections: [
    {
      heading: "Chains",
      text: [
        "A W-Wing is three strong links in a row: a two-candidate cell, a house with two places for a digit, and another two-candidate cell. A weak link joins each to the next. Such a row of links is a *chain*.",
        "Suppose that a chain's first candidate is false. A strong link makes the next one true, a weak link makes the one after it false, and so on until the last is true. So one of the two *ends* is true, and any candidate that both ends would rule out can go.",
        "Two candidates in one cell are a weak link too, since the cell can't be both. The other wings of three strong links are named by letters. You needn't remember which is which: the reasoning is always the same.",
      ],
    },
    {
      heading: "M-Wing",
      text: [
        "If r2c2 (xy) is not x, it is y, and then r2c7 is not y. Its column has just one other place for y, so r6c7 is y, and so is not x. That row has just one other place for x, which is r6c4. So r2c2 or r6c4 is x.",
        "It is a W-Wing that needs only one two-candidate cell. r6c7 may hold any other candidates.",
      ],
      figure: {
        kind: "wing",
        board: "r2c2=xy",
        confined: ["y r2c7 r6c7", "x r6c7 r6c4"],
        show: "m-wing r2c2 r2c7 r6c7 r6c4",
        removes: "x from r2c4",
      },
    },
    {
      heading: "An M-Wing on a real board",
      text: [
        "Start at r1c6 (36). The second row has its 6 in r2c5 or r2c9, and the last column has its 3 in r2c9 or r7c9. If r1c6 isn't 3, the chain makes r7c9 a 3, and r7c6 sees them both.",
      ],
      figure: {
        kind: "wing",
        board:
          ":0000:x:..14+8.7+2+572+4+5.1+8..+5.8+2.+7.+4+14+567+2+83+1+9..91+542+6+7+1+72..95+84+2.+7.+1.4+5..+1+38+4+5.72.+45.+721..:611 325 932 672 679 991 694 399:::",
        show: "m-wing r1c6 r2c5 r2c9 r7c9",
        removes: "3 from r7c6",
      },
    },
    {
      heading: "S-Wing",
      text: [
        "Here the two-candidate cell is in the middle. If r7c5 (xy) is x, then r7c2 is not, and r2c2 is x. If it is y, then r7c8 is not, and r2c8 is y.",
        "The ends are now different digits, in cells that see each other. So r2c2 can't be y: it is x, or else it sees the y in r2c8. Likewise r2c8 can't be x.",
      ],
      figure: {
        kind: "wing",
        board: "r7c5=xy",
        confined: ["x r2c2 r7c2", "y r2c8 r7c8"],
        show: "s-wing r2c2 r7c2 r7c5 r7c8 r2c8",
        removes: "y from r2c2; x from r2c8",
      },
    },
    {
      heading: "L-Wing",
      text: [
        "An L-Wing needs no two-candidate cell at all. Its three strong links are in houses, on three digits, and meet end to end. If r3c8 isn't 3, r9c8 is. Then r9c7 is the last 9 in its row, which leaves r3c7 as the last 8 in its column. So r3c7 is 8 or sees a 3, and can't be 3 itself.",
      ],
      figure: {
        kind: "wing",
        board:
          ":0000:x:....+2641.+45+68+13279+21.9+4.....2.1...8+47.+4+23+8..1+18...4.2....+3.2+14.8314.9.6+2+5426.+1...:537 539 545 745 547 565 765 567 569 775 779:::",
        show: "l-wing r3c8 r9c8 r9c7 r3c7",
        removes: "3 from r3c7",
      },
    },
    {
      heading: "H-Wing",
      text: [
        "An H-Wing is a hybrid of cells and houses, on three digits. If r2c2 (xy) isn't x, then r7c2 (yz) is z, so r7c8 is not, and r2c8 is z. Either r2c8 is z or it sees an x, so it is not x.",
        "In its other form the middle link is a house too, and only the first is a cell.",
      ],
      figure: {
        kind: "wing",
        board: "r2c2=xy r7c2=yz",
        confined: ["z r2c8 r7c8"],
        show: "h-wing r2c2 r7c2 r7c8 r2c8",
        removes: "x from r2c8",
      },
    },
    {
      heading: "A near miss",
      text: [
        "This is the M-Wing again, but now the column of r2c7 has a third place for y. If r2c7 isn't y, r6c7 need not be, and the chain breaks. Count the places of every link before you trust it.",
      ],
      figure: {
        kind: "miss",
        board: "r2c2=xy",
        confined: ["y r2c7 r6c7 r8c7", "x r6c7 r6c4"],
        show: "r2c2 r2c7 r6c7 r6c4",
        because: "loose-link",
      },
    },
    {
      heading: "Your turn",
      text: ["Start from a two-candidate cell, and select all four cells of the M-Wing."],
      figure: {
        kind: "quiz",
        board:
          ":0000:x:35.+2+184.+9.927..+8.3+8+4.+396.....8....9+146.1+79.82.1+9..+36+4..+8.43.+9.+69....715+4..49...38:242 545 546 561 565 171 271 773 576 291 591 791 295 296:::",
        show: "m-wing",
      },
    },
  ],
  tips: [
    "Note the strong links first: for each digit, the houses in which it has just two places.",
    "For an M-Wing, find a cell where strong links on two digits meet. Then look for a cell with just those two digits that sees the far end of either.",
    "For an S-Wing, take a two-candidate cell, and look for a strong link on each of its digits that starts in sight of it.",
    "When the ends are different digits, they must see each other. Each end's cell then loses the other end's digit.",
  ],
  practice: ["m-wing", "s-wing", "h-wing", "l-wing"],
};
