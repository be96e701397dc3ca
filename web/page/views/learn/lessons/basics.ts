import type { Lesson } from "../lesson";

export const basics: Lesson = {
  id: "basics",
  title: "The basics",
  blurb: "Singles, pointing, claiming and subsets: the steps that hints name before any wing.",
  sections: [
    {
      heading: "Hidden singles",
      text: [
        "A row, a column or a box is a *house*, and every house holds each digit once. The small digits in an open cell are its *candidates*: the digits that it could still be. We name a cell by its row and column, so r3c1 is the first cell of the third row.",
        "When a house has one place left for a digit, the digit goes there, whatever other candidates the cell has. That is a *hidden single*. Here r3c1 (24) is the only place for 2 in its box. If the cell is also the last open one of its house, a hint calls it a *full house*.",
      ],
      figure: {
        kind: "wing",
        board: ":0000:x:75..38.2998............5.31.6..1.7..1.......4..2.6..5.62.5............4289.24..16::::",
        show: "hidden-single r3c1",
        removes: "",
      },
    },
    {
      heading: "Naked singles",
      text: [
        "Now look at a cell and not at a house. If its row, column and box between them hold eight of the digits, it has one candidate left. That is a *naked single*, as r4c2 (1) is here.",
      ],
      figure: {
        kind: "wing",
        board:
          ":0000:x:..3+96+254+7...4+8+3+9+12+492+7+51+86+33..67.+2+5+8....+2..+3+6+2...35.+79.4.2+9+738+59+3+8+5+16+7+2+4+725+34+86+9+1::::",
        show: "naked-single r4c2",
        removes: "",
      },
    },
    {
      heading: "Pointing",
      text: [
        "The other steps place nothing. They remove candidates, until a single appears.",
        "The last box can have its 7 only in r7c8 (57) or r8c8 (57). Either way that 7 lies in their column, so the rest of the column can't have one. The box *points* along the line.",
      ],
      figure: {
        kind: "wing",
        board:
          ":0000:x:+6+98+72+534+15.+419.7.+81..+84..+9+5..597+1..+4.+4+65+38+1.....+4625.....+38+9+4.6..3+614+9.2+469+25+78+1+3::::",
        show: "pointing r7c8 r8c8",
        removes: "7 from r5c8 r6c8",
      },
    },
    {
      heading: "Claiming",
      text: [
        "This is the same idea the other way round. The third row can have its 9 only in r3c5 (29) or r3c6 (129), which share a box. The row *claims* that box's 9, and the rest of the box loses it.",
      ],
      figure: {
        kind: "wing",
        board:
          ":0000:x:5......+1+2+3.1+5.4..8+78....34+5+91+8+2475+36+2+659134+8+74+3785+6+29+1+179+4+6+5+82+36..7..1+5+9+8+5......4::::",
        show: "claiming r3c5 r3c6",
        removes: "9 from r1c5 r1c6 r2c5",
      },
    },
    {
      heading: "Naked pairs, triples and quads",
      text: [
        "r3c1 (29) and r3c7 (29) share a row, and have just two digits between them. You can't tell which is which, but they use up both, so the rest of the row loses both. They are a *naked pair*.",
        "Three cells of one house with three digits between them are a *naked triple*, and four with four a *naked quad*. No cell need hold all of the digits. Together these are the *naked subsets*.",
      ],
      figure: {
        kind: "wing",
        board:
          ":0000:x:1.6+3.78.+55.+7+6+8.+143...1+5..7+64..+5.6..+1...8.3..+4...7....2+81+4+9+65..+735+2+4+7+8+6+19..92+3+14+58:215:::",
        show: "naked-pair r3c1 r3c7",
        removes: "29 from r3c2 r3c6",
      },
    },
    {
      heading: "Hidden pairs, triples and quads",
      text: [
        "In the fourth row, 5 and 7 can each go only in r4c1 (1457) or r4c8 (1457). The two digits fill the two cells, which therefore lose every other candidate. That is a *hidden pair*: the other candidates were hiding it. Three digits with three places are a *hidden triple*, and four with four a *hidden quad*.",
      ],
      figure: {
        kind: "wing",
        board:
          ":0000:x:8+2+5+6+31+79+49+1+6+487+52+337+45+9+2.+6...2963...+6..+75+4..+2...1286.+9...+2.6.85.5.87+9+2.6+26+83.+5+9.7::::",
        show: "hidden-pair r4c1 r4c8",
        removes: "14 from r4c1 r4c8",
      },
    },
    {
      heading: "Your turn",
      text: ["No single is left here. Find the box in which a digit keeps to one line, and then what it removes."],
      figure: {
        kind: "quiz",
        board:
          ":0000:x:.+6.84+1+7+9+27.....13+4.+41.+7.6+85+47...856+1...1+64+8+7.+8167..+42.6+94.+8.3+1+7+257.+1.+9+48+1..+497+2+5+6::::",
        show: "pointing",
      },
    },
  ],
  tips: [
    "Take one digit at a time, and go through the boxes that lack it. That finds hidden singles and pointing together.",
    "Houses with few open cells are the quickest to check for naked singles and subsets.",
    "After every removal, look again at the cell that lost a candidate, and at that digit in its three houses.",
  ],
  practice: [],
};
