import type { Lesson } from "../lesson";

const KNIGHT_WING = "r4c4=xy r4c8=xz r6c3=yz";

export const variants: Lesson = {
  id: "variants",
  title: "Wings in variants",
  blurb: "New rules make more cells see each other, and so make new wings.",
  sections: [
    {
      heading: "More ways to see",
      text: [
        "A wing never asks why two cells can't hold the same digit. Any rule that keeps them apart will do: a diagonal, a jigsaw's region, a cage.",
        "Under the *anti-knight* rule, cells that are a chess knight's move apart must differ: two cells one way, and one across. So r4c4 sees six cells more than its usual twenty, and r6c3 is one of them.",
      ],
      figure: { kind: "sight", board: KNIGHT_WING, rules: "anti-knight", show: "r4c4" },
    },
    {
      heading: "A wing through a knight's move",
      text: [
        "The pivot, r4c4 (xy), shares a row with r4c8 (xz). It shares no house with r6c3 (yz), but the two are a knight's move apart, so they can't both be y. That is all an XY-Wing needs: one of the pincers is z.",
      ],
      figure: {
        kind: "wing",
        board: KNIGHT_WING,
        rules: "anti-knight",
        show: "xy-wing r4c4 r4c8 r6c3",
        removes: "z from r4c1 r4c2 r4c3 r6c7 r6c8 r6c9",
      },
    },
    {
      heading: "A near miss",
      text: [
        "Here are the same three cells under classic rules. Nothing stops r4c4 (xy) and r6c3 (yz) from both being y, and the wing is gone. This is why a solver that doesn't know the rule can't find it.",
      ],
      figure: { kind: "miss", board: KNIGHT_WING, show: "r4c4 r4c8 r6c3", because: "unrestricted" },
    },
    {
      heading: "On a real board",
      text: [
        "This anti-knight puzzle also has *thermometers*, along which digits rise from the round bulb. Cells on one thermometer differ, so they see each other too.",
        "The pivot is r6c1 (78). As an 8 it turns r4c3 (18), in its box, into 1. As a 7 it does the same to r8c2 (17), a knight's move away. The target, r8c3, sees both 1s in the usual ways.",
      ],
      figure: {
        kind: "wing",
        board:
          ":0000:x:+5+8........+4+7+9+8....+3.........+3..+5+2...6+5+4.+9.+2.1.+92....5.9.+3............+923.65.+3+9...:113 214 614 714 115 616 716 117 118 318 618 126 627 133 134 634 135 136 436 636 737 638 738 539 739 144 447 848 849 858 161 164 464 864 665 366 666 766 866 869 172 674 774 874 675 176 476 676 177 777 877 778 779 781 184 784 185 186 786 886 191 791 194 794 897:::",
        rules:
          "anti-knight; thermo r1c6 r2c6 r3c6 r4c7; thermo r7c4 r8c5 r7c6 r8c7; thermo r3c2 r4c2 r5c3 r5c2 r6c1; thermo r2c1 r2c2 r1c1 r1c2; thermo r3c5 r3c4 r2c5 r2c4",
        show: "xy-wing r6c1 r4c3 r8c2",
        removes: "1 from r8c3",
      },
    },
    {
      heading: "A WXYZ-Wing among knights and thermometers",
      text: [
        "Thermometers thin out candidates long before many cells are filled, so wings come early. r4c3 (26) and r5c4 (48) lie on one, and have just two candidates each.",
        "The pivot is r7c3 (46). As a 4 it turns r5c4, a knight's move away, into 8. As a 6 it makes r4c3 a 2, and the two together leave only 8 in r8c3 (268).",
        "A target may use the new rule as well. r8c4 sees both 8s along its row and its column. r3c3 shares a column with r8c3, and is a knight's move from r5c4.",
      ],
      figure: {
        kind: "wing",
        board:
          ":0000:x:+5....+3.+6...+3....+75.....+5..+3....+3.+5+8..+35...7..+8..+5..+63.+97..12.+583+5...+4.+1.....+5....:912 413 414 814 914 915 117 217 417 119 621 122 922 424 624 225 825 925 427 927 432 932 133 433 633 733 434 634 734 834 934 835 935 437 938 442 143 443 743 943 744 254 654 954 455 459 263 966 685 289 989 693 694 796 997 299 499 999:::",
        rules:
          "anti-knight; thermo r3c8 r2c9 r1c8 r2c8 r1c7; thermo r3c4 r4c3 r5c4 r5c5; thermo r7c8 r6c7 r5c7 r4c8; thermo r8c2 r7c2 r6c1 r7c1; thermo r7c6 r8c6 r9c5 r9c6",
        show: "wxyz-wing r7c3 r4c3 r5c4 r8c3",
        removes: "8 from r3c3 r8c4",
      },
    },
    {
      heading: "Your turn",
      text: ["Start from the cells with two candidates, and try a knight's move from each."],
      figure: {
        kind: "quiz",
        board:
          ":0000:x:......6...+6...........+6.........+6....4.....9+66+9..........6......5+63.......4....+62:713 813 913 215 415 416 321 123 323 823 923 924 225 425 925 426 128 228 428 129 329 131 231 331 531 731 132 232 332 134 234 934 336 436 137 837 738 838 341 541 741 841 142 742 842 143 843 145 245 345 445 545 347 251 554 754 854 255 555 755 855 163 263 265 467 767 867 468 469 273 176 276 576 976 177 477 877 478 479 985 186 286 486:::",
        rules:
          "anti-knight; thermo r3c8 r3c7 r2c8 r2c9; thermo r6c7 r7c7 r7c6 r8c6; thermo r5c4 r4c3 r3c2 r3c1; thermo r1c3 r2c3 r3c4 r4c5; thermo r4c1 r4c2 r5c2 r6c3 r6c2",
        show: "xy-wing",
      },
    },
  ],
  tips: [
    "Look at knight's moves that cross a box's edge. Those inside a box add nothing.",
    "Pincers that are close together have many more targets than on a classic board, so check all around them.",
    "Cells of one cage or thermometer see each other, but they are no house: a digit need not be in them at all.",
    "In Play, select some cells and shade those that see them all. The shade follows the puzzle's rules.",
  ],
  practice: ["xy-wing", "wxyz-wing"],
};
