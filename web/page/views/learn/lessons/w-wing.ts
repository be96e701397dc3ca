import type { Lesson } from "../lesson";

const REAL_BOARD =
  ":0000:x:1.534+6..77.9..+2+4.+664...7+1..+4+5..+31...+8917+2436+5+3..5.+8.+1+4+2.+84.+3+579+9.+4.+7+58+235..+2896+41:828 838 938 662:::";

export const wWingLesson: Lesson = {
  id: "w-wing",
  title: "W-Wing and strong links",
  blurb: "Two cells with the same pair, joined from afar.",
  sections: [
    {
      heading: "Strong and weak links",
      text: [
        "When a house has just two places for a digit, at least one of them is that digit. This is a *strong link*, drawn as a solid line. When two candidates for a digit see each other, at most one of them is true. This is the weak link that you have met, drawn dashed.",
        "A cell with two candidates is a strong link too: if it isn't one, it is the other.",
      ],
    },
    {
      heading: "Two pairs and a link",
      text: [
        "r2c2 (xy) and r5c7 (xy) hold the same pair, and don't see each other. Could both be x? In this sketch, the row of r8c2 and r8c7 has no other place for x. Each of the two sees one of the pair, so an x in both of the pair would leave that row without one.",
        "So at least one of the pair is y, and y leaves every cell that sees both. The digit that links is never the digit that is removed.",
      ],
      figure: {
        kind: "wing",
        board: "r2c2=xy r5c7=xy",
        confined: ["x r8c2 r8c7"],
        show: "w-wing r2c2 r5c7",
        removes: "y from r2c7 r5c2",
      },
    },
    {
      heading: "On a real board",
      text: [
        "The pair is r3c4 (89) and r4c8 (89). The last column has its 8 in r3c9 or r4c9, and each of those sees one of the pair. So one of the pair is 9, and r4c4 is not.",
      ],
      figure: { kind: "wing", board: REAL_BOARD, show: "w-wing r3c4 r4c8", removes: "9 from r4c4" },
    },
    {
      heading: "A grouped link",
      text: [
        "The house may have more than two places for x, as long as each of them sees one of the pair. In the top middle box, r1c4 and r1c5 see r1c2 (xy), and r3c6 sees r3c8 (xy). Wherever that box has its x, one of the pair is y.",
      ],
      figure: {
        kind: "wing",
        board: "r1c2=xy r3c8=xy",
        confined: ["x r1c4 r1c5 r3c6"],
        show: "grouped-w-wing r1c2 r3c8",
        removes: "y from r1c7 r1c8 r1c9 r3c1 r3c2 r3c3",
      },
    },
    {
      heading: "A near miss",
      text: [
        "Back on the real board, r1c8 (89) and r3c4 (89) are an equal pair too, and r3c9 (28) sees both. But no house links them on 9, so nothing stops both from being 9. In the solution they are, and removing the 8 from r3c9 would wreck the puzzle.",
      ],
      figure: { kind: "miss", board: REAL_BOARD, show: "r1c8 r3c4", because: "no-link" },
    },
    {
      heading: "Your turn",
      text: ["Find the equal pairs first, and then the one that is linked."],
      figure: {
        kind: "quiz",
        board:
          ":0000:x:+92+8.4..135+3+68+1+27+49+4+7+1+9..8..+719..4+38+5+3+6+2...+9+7+4+84+53+7+926+1+6+94......1+83..5.+9725+7.9..3.:635 274 275:::",
        show: "w-wing",
      },
    },
  ],
  tips: [
    "Highlight the two-candidate cells, and find the same pair twice in cells that don't see each other.",
    "Before you hunt for a link, check that some cell sees both and holds one of their digits. That digit is y, and the other must link.",
    "Imagine x in both cells of the pair, and look for a house that would have no place left for x.",
    "Try both digits: one pair can be a W-Wing twice.",
  ],
  practice: ["w-wing", "grouped-w-wing"],
};
