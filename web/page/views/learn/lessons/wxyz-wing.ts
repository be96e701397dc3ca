import type { Lesson } from "../lesson";

export const wxyzWing: Lesson = {
  id: "wxyz-wing",
  title: "WXYZ-Wing",
  blurb: "Four cells and four digits, in its several shapes.",
  sections: [
    {
      heading: "A pivot with three pincers",
      text: [
        "The rule doesn't care how many cells there are. Take four cells with four digits, of which only z is unrestricted. One w, one x and one y fill three cells at most, so some cell is z.",
        "The plainest shape is an XY-Wing with one more arm. Whichever digit r2c2 (wxy) takes, it turns r2c5 (wz), r2c8 (xz) or r3c1 (yz) into z. The pivot could hold z as well, since both targets see it too.",
      ],
      figure: {
        kind: "wing",
        board: "r2c2=wxy r2c5=wz r2c8=xz r3c1=yz",
        show: "wxyz-wing r2c2 r2c5 r2c8 r3c1",
        removes: "z from r2c1 r2c3",
      },
    },
    {
      heading: "Pincers that work together",
      text: [
        "Pincers may have more than two candidates. If r2c2 (wxy) is x, it doesn't settle r3c1 (xyz) alone. But that cell and r1c3 (yz) are then a naked pair, and one of the two is z.",
      ],
      figure: {
        kind: "wing",
        board: "r2c2=wxy r2c7=wz r3c1=xyz r1c3=yz",
        show: "wxyz-wing r2c2 r2c7 r3c1 r1c3",
        removes: "z from r2c1 r2c3",
      },
    },
    {
      heading: "Two cells without z",
      text: [
        "Only the cells that hold z limit the targets. r2c2 (wxy) and r2c3 (wxy) need two of their three digits, so at least one of them is w or x. That turns r2c7 (wz) or r3c1 (xz) into z, and a target has only those two to see.",
      ],
      figure: {
        kind: "wing",
        board: "r2c2=wxy r2c3=wxy r2c7=wz r3c1=xz",
        show: "wxyz-wing r2c2 r2c3 r2c7 r3c1",
        removes: "z from r2c1 r3c7 r3c8 r3c9",
      },
    },
    {
      heading: "No cell that sees all the others",
      text: [
        "A wing need not fit in two houses. These four cells wind through three, and each sees only its neighbours. Still w, x and y are restricted, so r2c2 (wz) or r8c4 (yz) is z. The proof can start from any cell, and the one with the shortest cases is drawn as the pivot.",
      ],
      figure: {
        kind: "wing",
        board: "r2c2=wz r2c8=wx r8c8=xy r8c4=yz",
        show: "wxyz-wing r2c2 r2c8 r8c8 r8c4",
        removes: "z from r2c4 r8c2",
      },
    },
    {
      heading: "On a real board",
      text: [
        "The pivot is r8c3 (136). As a 1 it turns r9c1 (12) into 2, and as a 3 it does the same to r8c7 (23). As a 6 it leaves r9c1 and r9c3 (126) as a naked pair, which must use its 2. The target, r9c8, sees all three 2s, and need not see the pivot.",
      ],
      figure: {
        kind: "wing",
        board:
          ":0000:x:6....5+4...+4..1.+53..+15..497....1+4+3685.+6.5+79.+4.534+6+82+1+9+7.894..7+5.+47..5...+9.+5.3+9+7+8.4:214 814 221 821 723 224 824 241 251 253 679 283 686:::",
        show: "wxyz-wing r8c3 r8c7 r9c1 r9c3",
        removes: "2 from r9c8",
      },
    },
    {
      heading: "A near miss",
      text: [
        "Four cells with four digits are not enough: check every digit. r2c8 (xyz) and r3c1 (yz) don't see each other, and they share y as well as z. With y in both, the four cells can be filled without any z.",
      ],
      figure: {
        kind: "miss",
        board: "r2c2=wxy r2c5=wz r2c8=xyz r3c1=yz",
        show: "r2c2 r2c5 r2c8 r3c1",
        because: "unrestricted",
      },
    },
    {
      heading: "Your turn",
      text: ["Look for four digits in four cells where a row crosses a box."],
      figure: {
        kind: "quiz",
        board:
          ":0000:x:..6.+52.1.....7+3.6.2.9.687..+6.+85..9..4+9.+8....6..3+6.9.+8.+9+6428+53+71+35+2+71+4+6+9+8.8.3+9+65..:529 269:::",
        show: "wxyz-wing",
      },
    },
  ],
  tips: [
    "Look where a line crosses a box, for four cells that use only four digits.",
    "The cells that are only in the line and those that are only in the box may share just one digit, z.",
    "Or start from three cells of one house with four digits, and look for a two-candidate cell outside it that holds two of them.",
    "A target must see every z in the wing, but it need not see the cells without z.",
  ],
  practice: ["wxyz-wing"],
};
