import type { Lesson } from "../lesson";

const DOTTED_WING = "r2c2=38 r2c3=47 r7c2=48";

export const acrossARule: Lesson = {
  id: "across-a-rule",
  title: "Wings across a rule",
  blurb: "A dot, a V or a whisper can stand in for sight, and the digit may change on the way.",
  sections: [
    {
      heading: "Clashes",
      text: [
        "Two candidates *clash* when they can't both be true. So far that has meant the same digit in cells that see each other. But a rule on two cells makes clashes too. Digits across a white dot are consecutive, so there a 3 clashes with a 7.",
        "An XY-Wing needs nothing but clashes. The pivot is r2c2 (38). As an 8 it turns r7c2 (48) into 4, in the usual way. As a 3 it turns r2c3 (47) into 4, across the dot, though the two share no candidate. Either way one pincer is 4.",
      ],
      figure: {
        kind: "wing",
        board: DOTTED_WING,
        rules: "white-dot r2c2 r2c3",
        show: "rule-wing r2c2 r2c3 r7c2",
        removes: "4 from r1c2 r3c2 r7c3 r8c3 r9c3",
      },
    },
    {
      heading: "A near miss",
      text: [
        "Here are the same three cells with no dot. Nothing ties r2c2 (38) to r2c3 (47), and three cells with four digits are no wing.",
      ],
      figure: { kind: "miss", board: DOTTED_WING, show: "r2c2 r2c3 r7c2", because: "too-many-digits" },
    },
    {
      heading: "On a real board",
      text: [
        "Across a black dot, one digit is twice the other. The pivot is r4c4 (34). As a 3 it turns r7c4 (23), in its column, into 2. As a 4 it makes r4c3 (26) its half, which is 2 as well. r7c3 sees both.",
      ],
      figure: {
        kind: "wing",
        board:
          ":0000:x:......+98.5..+8+946.+1891+73+6+4+52.1....5+9..8+59.2.1.+9+47...+82.7...5.149.+596....8.3...+9.+6+5:211 311 212 213 343 164 386 295:::",
        rules: "white-dot r2c4 r2c5; white-dot r3c7 r3c8; white-dot r9c8 r9c9; black-dot r4c3 r4c4",
        show: "rule-wing r4c4 r7c4 r4c3",
        removes: "2 from r7c3",
      },
    },
    {
      heading: "Pincers with different digits",
      text: [
        "The last link may cross a rule too, and then the pincers need not agree. The pivot is r7c4 (27). It turns r8c5 (28) into 8, or r7c6 (17) into 1.",
        "A 1 in r8c6 clashes with both: it sees the other 1, and the black dot keeps it from standing beside an 8.",
      ],
      figure: {
        kind: "wing",
        board:
          ":0000:x:+29.4..6.8+4....6.+9.1+68.9...4+8+2+91..5+6+7+7415+6823+9+5+36+9+72..+13+8+4.5.9.6+9..6.....6+12..9.7+5:513 116 224 185 385 485 386 786 487 887 188 288 397:::",
        rules: "white-dot r4c1 r5c1; white-dot r4c8 r4c9; black-dot r7c2 r7c3; black-dot r8c5 r8c6",
        show: "rule-wing r7c4 r8c5 r7c6",
        removes: "1 from r8c6",
      },
    },
    {
      heading: "Your turn",
      text: ["Start from a dot whose two cells are both still open."],
      figure: {
        kind: "quiz",
        board:
          ":0000:x:.8+6+4.7..29.+26...47+5+7+4...36...5+374.2.8+4+3..+9+7+16+72+918+64+3+5.51+7..+2..49+7..2..32.+89...7.:515 527 135 879 585 587 887 395:::",
        rules: "black-dot r2c3 r3c3; white-dot r5c2 r5c3; white-dot r8c3 r9c3; white-dot r3c5 r3c6",
        show: "rule-wing",
      },
    },
  ],
  tips: [
    "Two cells with two candidates each, across a dot, an X or a V, act as one cell: settle either, and you have settled both.",
    "When a pincer is settled, ask what it rules out across its own dots and lines, as well as in the cells that it sees.",
    "Where all dots or all X and V marks are given, a bare edge is a rule too.",
    "Longer chains can use the same clashes as their weak links.",
  ],
  practice: ["rule-wing"],
};
