import type { Lesson } from "../lesson";

export const xyzWing: Lesson = {
  id: "xyz-wing",
  title: "XYZ-Wing",
  blurb: "The pivot holds z too, so a target must see all three cells.",
  sections: [
    {
      heading: "A third case",
      text: [
        "Give an XY-Wing's pivot the z as well. r2c2 (xyz) still turns r2c7 (xz) into z when it is x, and r3c1 (yz) into z when it is y. But now it may also be z itself.",
        "So the z is in one of three cells, and a target must see all three. Only cells in the pivot's box, in line with the far pincer, can do that: two at most.",
      ],
      figure: {
        kind: "wing",
        board: "r2c2=xyz r2c7=xz r3c1=yz",
        show: "xyz-wing r2c2 r2c7 r3c1",
        removes: "z from r2c1 r2c3",
      },
    },
    {
      heading: "On a real board",
      text: [
        "The pivot is r6c9 (246), with r5c8 (24) in its box and r3c9 (46) in its column. All three hold 4. The target, r4c9, is in both the box and the column, so it sees all three.",
      ],
      figure: {
        kind: "wing",
        board:
          ":0000:x:4+51+7+62+93+868+359....+9+7+28+3....+12.9+8.3..+5+37.1+68.+9+8.9..3.1.+2.+5+1.8.+9+3+7+1.+329.85+39+86..2.1:727 428 429 637 438 446 448 748 465 467 667 769 795 496:::",
        show: "xyz-wing r6c9 r5c8 r3c9",
        removes: "4 from r4c9",
      },
    },
    {
      heading: "A near miss",
      text: [
        "The rectangle that worked for an XY-Wing is no use here. One of r2c2 (xyz), r2c7 (xz) and r7c2 (yz) must still be z, but no cell sees all three. It is tempting to remove z from r7c7, and wrong: if the pivot is z, r7c7 can be z too.",
      ],
      figure: { kind: "miss", board: "r2c2=xyz r2c7=xz r7c2=yz", show: "r2c2 r2c7 r7c2", because: "no-target" },
    },
    {
      heading: "Your turn",
      text: ["Start from the cells with three candidates."],
      figure: {
        kind: "quiz",
        board:
          ":0000:x:4+7+2..5.3.+38+5..+7.1+46+9+148+3+275+9+586+3.+7.+17+1+3.....6+2+6+4+7.13..53+6.79..2.4+7..+6.9+3.2+93...+67:254 255 557 857 858 497:::",
        show: "xyz-wing",
      },
    },
  ],
  tips: [
    "Start from a cell with three candidates, and look in its box for a cell with two of them.",
    "Then look along its row and its column, outside the box, for a different two of the three.",
    "The digit to remove is the one in all three cells.",
    "Check the two cells beside the pivot first. If neither holds that digit, move on.",
  ],
  practice: ["xyz-wing"],
};
