import type { Lesson } from "../lesson";

export const sets: Lesson = {
  id: "wings-of-sets",
  title: "Wings of almost locked sets",
  blurb: "A group of cells can do the work of one two-candidate cell.",
  sections: [
    {
      heading: "Almost locked sets",
      text: [
        "Some cells of one house that hold just one digit more than there are cells are an *almost locked set*, or ALS. If such a set loses any one of its digits, it is a naked subset, and needs all the rest. A two-candidate cell is the smallest one.",
        "So a set can take a cell's place in a wing. Whatever had to see the cell's candidate must now see all of that digit's places in the set.",
      ],
    },
    {
      heading: "ALS-W-Wing",
      text: [
        "r2c2 (yz) and r2c3 (xz) are a set, and r5c7 (xy) is another. The row of r8c3 and r8c7 has no other place for x, and each of the two sees one set's x. So one set has no x, and needs its y.",
      ],
      figure: {
        kind: "wing",
        board: "r2c2=yz r2c3=xz r5c7=xy",
        confined: ["x r8c3 r8c7"],
        show: "als-w-wing r2c2 r2c3 r8c3 r8c7 r5c7",
        removes: "y from r2c7 r5c2",
      },
    },
    {
      heading: "ALS-XY-Wing",
      text: [
        "Here the pivot is a set, r7c1 (247) with r9c1 (47). It needs its 2 or its 4. A 4 there takes the 4 from r6c1 (24), so r6c5 (26) is 6. A 2 takes the 2 from r8c2 (2469), which with r8c3 (69) and r8c8 (469) then needs its 6. Either way r8c5 sees a 6.",
      ],
      figure: {
        kind: "wing",
        board:
          ":0000:x:9.4..7..+1+6.24+1.+7.917+3.9...+451....2.+33..1.5..6..8...+175..+5.3..188....13.+7.+3+19..5.2:514 618 818 828 834 638 838 452 857 465 466 677 485:::",
        show: "als-xy-wing r6c5 r6c1 r7c1 r9c1 r8c2 r8c3 r8c8",
        removes: "6 from r8c5",
      },
    },
    {
      heading: "A near miss",
      text: [
        "This is a sound ALS-W-Wing, and r2c2 (yz) or r5c7 (xy) is y. But a wing is only as good as its targets, and the two cells that see both have no y left.",
      ],
      figure: {
        kind: "miss",
        board: "r2c2=yz r2c3=xz r5c7=xy r2c7=uvw r5c2=uvw",
        confined: ["x r8c3 r8c7"],
        show: "r2c2 r2c3 r8c3 r8c7 r5c7",
        because: "no-target",
      },
    },
  ],
  tips: [
    "Two cells of a house with three digits between them are the easiest sets to see. Start with those.",
    "In a house with few open cells, all but one of them are usually a set.",
    "A set links best on a digit that it holds in only one or two cells.",
  ],
  practice: ["als-xy-wing", "als-w-wing"],
};
