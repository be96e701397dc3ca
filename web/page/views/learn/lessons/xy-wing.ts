import type { Lesson } from "../lesson";

export const xyWing: Lesson = {
  id: "xy-wing",
  title: "XY-Wing",
  blurb: "Three cells with two candidates each. Also called Y-Wing.",
  sections: [
    {
      heading: "A pivot and two pincers",
      text: [
        "An XY-Wing is three cells with two candidates each. The *pivot*, r2c2 (xy), sees the two *pincers*, r2c7 (xz) and r7c2 (yz). Each pincer shares a different digit with the pivot, and both hold z.",
        "You don't know whether the pivot is x or y, and you don't need to. Either one turns a pincer into z. Step through the two cases, and see that r7c7 loses its z in both.",
      ],
      figure: {
        kind: "wing",
        board: "r2c2=xy r2c7=xz r7c2=yz",
        show: "xy-wing r2c2 r2c7 r7c2",
        removes: "z from r7c7",
      },
    },
    {
      heading: "Bent through a box",
      text: [
        "A pincer can also see the pivot through a box, as r3c1 (yz) sees r2c2 (xy) here. The reasoning is the same, but the pincers now lie in one line of boxes, and five other cells see them both.",
      ],
      figure: {
        kind: "wing",
        board: "r2c2=xy r2c7=xz r3c1=yz",
        show: "xy-wing r2c2 r2c7 r3c1",
        removes: "z from r2c1 r2c3 r3c7 r3c8 r3c9",
      },
    },
    {
      heading: "On a real board",
      text: [
        "The pivot is r1c9 (29). One pincer, r2c7 (28), is in its box, and the other, r4c9 (89), is in its column. Both pincers hold 8, which the pivot doesn't, so 8 is the z. Five other cells see both pincers, and two of them have an 8 to lose.",
      ],
      figure: {
        kind: "wing",
        board:
          ":0000:x:76.8+531.....+9+61...+18+9724..3..6+5+1.42.9..+6+4...1.41+2+3.7..2+9.486.1....1+9+5...+6+153+72+984:322 527 528 529 352 752 353 381 383 783:::",
        show: "xy-wing r1c9 r2c7 r4c9",
        removes: "8 from r2c9 r5c7",
      },
    },
    {
      heading: "A near miss",
      text: [
        "This has the right shape, and r2c2 (xy) does force one of the other two. But it forces r2c7 (xz) to be z, or r7c2 (wy) to be w. The pincers must end in the same digit, so a wing of three cells has only three digits in all.",
      ],
      figure: { kind: "miss", board: "r2c2=xy r2c7=xz r7c2=wy", show: "r2c2 r2c7 r7c2", because: "too-many-digits" },
    },
    {
      heading: "Your turn",
      text: ["This puzzle has no easier step left. Find its XY-Wing, and then what it removes."],
      figure: {
        kind: "quiz",
        board:
          ":0000:x:+21+683+4.+9.+74+35..+16+8+5+9+87+6+13+421.+2...8..3.5...9.4+4.9.....19+54..6.+8.+82+7..5.1.+6+3+1.78.5+9:344 349 749 752 254 255 364 267 767:::",
        show: "xy-wing",
      },
    },
  ],
  tips: [
    "Highlight the two-candidate cells, and look at nothing else.",
    "Find two that see each other and share just one digit. Their other two digits tell you the third cell: from 3-5 and 3-8, look for 5-8.",
    "The third cell must see one of the first two, and that one is the pivot. If it sees both, you have a naked triple.",
    "The digit to remove is the one that the pivot doesn't hold.",
  ],
  practice: ["xy-wing"],
};
