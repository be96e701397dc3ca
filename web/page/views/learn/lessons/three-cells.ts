import type { Lesson } from "../lesson";

/** The rest of row 2, beside r2c2, r2c7 and r2c8. */
const REST_OF_ROW = "r2c1 r2c3 r2c4 r2c5 r2c6 r2c9";

export const threeCells: Lesson = {
  id: "three-cells",
  title: "One rule for three cells",
  blurb: "The XY-Wing, the XYZ-Wing and the naked triple are the same idea.",
  sections: [
    {
      heading: "Three cells, three digits",
      text: [
        "Take any three cells that hold three digits between them, and ask of each digit whether it is restricted. If all three are, each is used exactly once, and that is a naked triple. If just one is not, that one must be used, and that is a wing. If two or more are not, nothing follows.",
        "Leave out cells with one candidate and two cells with the same pair, which are simpler patterns. The candidates can then fall in only four ways.",
      ],
    },
    {
      heading: "Case 1: xyz, xyz, xyz",
      text: [
        "Every cell holds every digit. If any two of the cells didn't see each other, all three digits would be unrestricted. So this case works only inside one house, as a plain naked triple.",
      ],
      figure: {
        kind: "wing",
        board: "r2c2=xyz r2c7=xyz r2c8=xyz",
        show: "naked-triple r2c2 r2c7 r2c8",
        removes: `xyz from ${REST_OF_ROW}`,
      },
    },
    {
      heading: "Case 2: xyz, xyz, xy",
      text: [
        "Any two of these cells share at least two digits, so they too must stay in one house. But there is a bonus that is easy to miss. Only r2c7 (xyz) and r2c8 (xyz) hold z, and they also share a box. The triple must use its z, so z leaves that whole box.",
      ],
      figure: {
        kind: "wing",
        board: "r2c2=xy r2c7=xyz r2c8=xyz",
        show: "naked-triple r2c2 r2c7 r2c8",
        removes: `xyz from ${REST_OF_ROW}; z from r1c7 r1c8 r1c9 r3c7 r3c8 r3c9`,
      },
    },
    {
      heading: "Case 3: xyz, xz, yz",
      text: [
        "In one house, these are a naked triple. But r2c2 (xz) and r1c8 (yz) share only z, so they can stop seeing each other at the price of one unrestricted digit. Bend the triple around r2c7 (xyz), and it is an XYZ-Wing.",
      ],
      figure: {
        kind: "wing",
        board: "r2c2=xz r2c7=xyz r1c8=yz",
        show: "xyz-wing r2c2 r2c7 r1c8",
        removes: "z from r2c8 r2c9",
      },
    },
    {
      heading: "Case 4: xy, xz, yz",
      text: [
        "Again a naked triple in one house. Now any two of the cells share just one digit, so the triple can bend around any of them. Bent around r2c7 (xy), it is an XY-Wing.",
      ],
      figure: {
        kind: "wing",
        board: "r2c2=xz r2c7=xy r1c8=yz",
        show: "xy-wing r2c2 r2c7 r1c8",
        removes: "z from r1c1 r1c2 r1c3 r2c8 r2c9",
      },
    },
    {
      heading: "On a real board",
      text: [
        "The bonus comes with any triple in which a digit is confined to a second house. r7c1 (267), r7c3 (67) and r9c1 (26) are a triple in their box. Their 2s also share a column, so r6c1 loses its 2, though it lies outside the box.",
      ],
      figure: {
        kind: "wing",
        board:
          ":0000:x:9.5..+83+7..8...59.63.2.+79.+8.5.9+7+826.+3+87.....9...39..8.7...5..1.84.18.+7.6+9..8...7.4:662 268 672 692:::",
        show: "naked-triple r7c1 r7c3 r9c1",
        removes: "2 from r6c1 r7c2 r8c2 r9c2",
      },
    },
    {
      heading: "A near miss",
      text: [
        "Here is case 2, bent. It looks much like an XYZ-Wing, but r2c2 (xy) and r1c8 (xyz) don't see each other and share two digits. Both could be x, or both y, and no digit is forced.",
      ],
      figure: { kind: "miss", board: "r2c2=xy r2c7=xyz r1c8=xyz", show: "r2c2 r2c7 r1c8", because: "unrestricted" },
    },
  ],
  tips: [
    "Search for triples and wings at once: look for three digits in three cells where a line crosses a box.",
    "The two cells that don't see each other may share only one digit. That digit is z.",
    "After any naked triple, check whether one of its digits is confined to a second house.",
  ],
  practice: ["xy-wing", "xyz-wing"],
};
