import type { Lesson } from "../lesson";

export const transports: Lesson = {
  id: "rings-and-transports",
  title: "Rings and transports",
  blurb: "One more strong link closes a wing into a ring, or carries it further.",
  sections: [
    {
      heading: "M-Ring",
      text: [
        "When a chain's two ends see each other, it closes into a *ring*. A ring can be filled in just two ways, and in both, one end of every weak link is true. So every weak link removes candidates, and not only the ends.",
        "Here an M-Wing starts at r2c2 (xy) and ends at r6c2, which sees it. The y is in r2c2 or r2c7, and leaves the rest of their row. The x is in r2c2 or r6c2, and leaves the rest of their column. And r6c7 (xyz) is x or y, so it loses its z.",
      ],
      figure: {
        kind: "wing",
        board: "r2c2=xy r6c7=xyz",
        confined: ["y r2c7 r6c7", "x r6c7 r6c2"],
        show: "m-ring r2c2 r2c7 r6c7 r6c2",
        ring: true,
        removes: "y from r2c1 r2c3 r2c4 r2c5 r2c6 r2c8 r2c9; x from r1c2 r3c2 r4c2 r5c2 r7c2 r8c2 r9c2; z from r6c7",
      },
    },
    {
      heading: "W-Ring",
      text: [
        "A W-Wing's pair may be linked on both of its digits. r1c8 (14) and r4c6 (14) can't both be 4, because of r2c6 and r2c9, and can't both be 1, because of r7c6 and r7c8. So they are different, and the chain is a ring. The 1 is in r4c6 or r7c6, and the 4 in r1c8 or r2c9.",
      ],
      figure: {
        kind: "wing",
        board:
          ":0000:x:.+3+2+5+78...+81+763.52..+65.1+283+7.5.7+2...+82+79+8+6+34+51.+8..+95.7+2+798+35.2...23.47.8+5+5+4.2+8.+7.+3:917 618 918 441 641 461 163 678 198:::",
        show: "w-ring r1c8 r2c9 r2c6 r4c6 r7c6 r7c8",
        ring: true,
        removes: "1 from r9c6; 4 from r1c9",
      },
    },
    {
      heading: "Transporting a wing",
      text: [
        "No z need see both pincers of this XY-Wing for it to be of use. If the pincer r2c7 (xz) is z, then r8c7 is not. That row has just one other place for z, so r8c5 is z.",
        "The strong link *transports* the pincer: r8c5 stands in for it, and z leaves the cells that see both r8c5 and the other pincer, r5c2 (yz). The same works for an XYZ-Wing or a WXYZ-Wing.",
      ],
      figure: {
        kind: "wing",
        board: "r2c2=xy r2c7=xz r5c2=yz",
        confined: ["z r8c7 r8c5"],
        show: "transported-wing r2c2 r2c7 r5c2 r8c7 r8c5",
        removes: "z from r5c5",
      },
    },
    {
      heading: "A transport on a real board",
      text: [
        "r3c3 (468), r3c4 (46) and r7c3 (68) are an XYZ-Wing that removes nothing, since no cell sees all three. But if r3c4 is 6, r2c5 is not, and r8c5 is. With r8c5 in place of r3c4, r8c3 sees them all.",
      ],
      figure: {
        kind: "wing",
        board:
          ":0000:x:+7..+2+589.1+52+17.9.3.+9...13+7+52+8.9.7+5...35+7+9+2..84..+2+38.5+9+72..53...+9.9.8.2.7+54.51+9....:412 432 642 647 666 672 477 687:::",
        show: "transported-wing r3c3 r3c4 r7c3 r2c5 r8c5",
        removes: "6 from r8c3",
      },
    },
    {
      heading: "XYZ-Ring",
      text: [
        "r1c4 (159), r1c8 (59) and r7c4 (19) are another XYZ-Wing with no target. The eighth row has its 9 in r8c5 or r8c8, and each of those sees one pincer. So the pincers can't both be 9.",
        "Now none of the three digits can be used twice, and each is used once. The 5 is in r1c4 or r1c8, and the 1 in r1c4 or r7c4, just as in a naked triple.",
      ],
      figure: {
        kind: "wing",
        board:
          ":0000:x:4+3..+628.76..3.8.4+1.......63.4.6....2..32.74.+67+2+6..3.1.25+4.+3+6...+31+87.5+6.49+678....5:932 935 547 947 548 848 948 965 977 297:::",
        show: "xyz-ring r1c4 r1c8 r7c4 r8c8 r8c5",
        ring: true,
        removes: "5 from r1c3; 1 from r3c4",
      },
    },
    {
      heading: "A near miss",
      text: [
        "This is the transport again, but the row of r8c7 has a third place for z. If the pincer r2c7 (xz) is z, the row's z could be in either of two cells, and neither can stand in for it.",
      ],
      figure: {
        kind: "miss",
        board: "r2c2=xy r2c7=xz r5c2=yz",
        confined: ["z r8c7 r8c5 r8c9"],
        show: "r2c2 r2c7 r5c2 r8c7 r8c5",
        because: "loose-link",
      },
    },
    {
      heading: "Your turn",
      text: [
        "Find an XY-Wing that removes nothing, and the strong link that carries it further. Select all five cells.",
      ],
      figure: {
        kind: "quiz",
        board:
          ":0000:x:1+426.+85.+9...9+1.4...+9...4..1.15+8.7+29.2.+7+1.+9..8.8+93..71.9.+12......+24..1+9....6+4+931.2:321 821 322 328 728 629 331 831 337 338 738 655 358 658 378 379 788:::",
        show: "transported-wing",
      },
    },
  ],
  tips: [
    "Whenever you find an M-Wing, check whether its ends see each other.",
    "Whenever you find a W-Wing, look for a link on its other digit too.",
    "Don't discard a wing that has no target. Look for a house with two places for its z, one of them in sight of a pincer.",
  ],
  practice: ["transported-wing", "m-ring", "w-ring", "xyz-ring"],
};
