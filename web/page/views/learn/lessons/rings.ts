import type { Lesson } from "../lesson";

export const rings: Lesson = {
  id: "rings-and-larger-wings",
  title: "Rings and larger wings",
  blurb: "When every digit is restricted, and when four cells are not enough.",
  sections: [
    {
      heading: "No unrestricted digit",
      text: [
        "If every digit is restricted, the cells are a *ring*, also called a doubly linked wing. None of the digits can be used twice, and there are only as many digits as cells, so each is used exactly once.",
        "Then every digit acts as a z. Here r2c2 (wx) or r2c7 (xy) is x, so x leaves the rest of their row, and the same goes for each side of the rectangle. A ring is a naked subset that no single house holds.",
      ],
      figure: {
        kind: "wing",
        board: "r2c2=wx r2c7=xy r7c7=yz r7c2=wz",
        show: "wxyz-wing r2c2 r2c7 r7c7 r7c2",
        ring: true,
        removes:
          "w from r1c2 r3c2 r4c2 r5c2 r6c2 r8c2 r9c2; x from r2c1 r2c3 r2c4 r2c5 r2c6 r2c8 r2c9; " +
          "y from r1c7 r3c7 r4c7 r5c7 r6c7 r8c7 r9c7; z from r7c1 r7c3 r7c4 r7c5 r7c6 r7c8 r7c9",
      },
    },
    {
      heading: "A ring on a real board",
      text: [
        "The cells are r3c3 (29), r7c3 (25), r8c3 (69) and r9c2 (56). Their 2s and 9s stay in one column, and their 5s and 6s in one box. All four digits are restricted, and three of them remove something.",
      ],
      figure: {
        kind: "wing",
        board:
          ":0000:x:814+3+7..+5+66+73.5....5...+8.+317...84.7+93.+3+89+67..+59.7.23.+6.38..+1.+6+79....3.5+81....+9+8432:424 226 426 227 234 236 936 251 282 283 484 486:::",
        show: "wxyz-wing r3c3 r7c3 r8c3 r9c2",
        ring: true,
        removes: "2 from r4c3; 5 from r9c3; 6 from r8c2 r9c3",
      },
    },
    {
      heading: "Five cells and more",
      text: [
        "Each further cell adds a letter to the name: VWXYZ-Wing for five, and so on up to nine. The rule stays the same. Here v and w stay in the row of r2c2 (vwxy), and x and y in its box. Used once each, those four digits can't fill five cells, so one cell is z.",
      ],
      figure: {
        kind: "wing",
        board: "r2c2=vwxy r2c5=vz r2c8=vwz r1c3=xz r3c1=xyz",
        show: "vwxyz-wing r2c2 r2c5 r2c8 r1c3 r3c1",
        removes: "z from r2c1 r2c3",
      },
    },
    {
      heading: "Five cells on a real board",
      text: [
        "r1c2 (235), r6c2 (25) and r9c2 (123) keep their 3s and 5s in one column. The 1s and 4s stay in one box, with r7c1 (14) and r8c1 (124). Only the 2s spread over both houses, and r8c2 lies where the two cross.",
      ],
      figure: {
        kind: "wing",
        board:
          ":0000:x:.....19..+94...76+1...89...5.7+8+1.49...39..+7..81...13+8.+97.6...28....98...3.+8.57.....:211 712 214 514 515 224 232 437 644 653 567 479 487 489 497:::",
        show: "vwxyz-wing r1c2 r6c2 r7c1 r8c1 r9c2",
        removes: "2 from r8c2",
      },
    },
    {
      heading: "A near miss",
      text: [
        "These four cells pass the count, with four digits and only z unrestricted. But r2c5 (wx) does no work: the other three already hold just three digits. Look for the smaller wing inside, which removes at least as much.",
      ],
      figure: {
        kind: "miss",
        board: "r2c2=xy r2c7=xz r3c1=yz r2c5=wx",
        show: "r2c2 r2c7 r3c1 r2c5",
        because: "padded",
      },
    },
  ],
  tips: [
    "When you have found a wing, check whether z is restricted too. If so it is a ring, and every digit may remove something.",
    "Grow a set one cell at a time. While it has one digit more than it has cells, look for a cell that adds no new digit.",
    "Large wings are easiest to find where a line with few open cells crosses a box with few open cells.",
  ],
  practice: ["wxyz-wing", "vwxyz-wing", "uvwxyz-wing"],
};
