import type { Lesson } from "../lesson";

export const seeing: Lesson = {
  id: "seeing",
  title: "Seeing, and restricted digits",
  blurb: "The two ideas that every wing is made of.",
  sections: [
    {
      heading: "Cells that see each other",
      text: [
        "A row, a column or a box is a *house*. Two cells *see* each other when they share a house, so they can never hold the same digit. Every cell sees twenty others. We name a cell by its row and column: r3c7 is the seventh cell of the third row.",
        "A wing always ends the same way: one of a few cells must be some digit, so a cell that sees all of them can't be. Such a cell is a *target*. Here the shaded cells see both r2c2 and r3c7. Select other cells, and watch how the shade shrinks as they move apart.",
      ],
      figure: { kind: "sight", board: "r2c2=xz r3c7=yz", show: "r2c2 r3c7" },
    },
    {
      heading: "Restricted digits",
      text: [
        "Take a few open cells. A digit is *restricted* in them when all of those that hold it see each other. They can then use it once at most.",
        "You may know one case already. Two cells of one house with just two digits between them are a *naked pair*, and three with three are a *naked triple*. In such a *naked subset* every digit is restricted, so each is used, and leaves the rest of the house.",
        "In a sketch, letters stand for any digits, and the empty cells could hold anything. In the text, brackets give a cell's candidates. The x is restricted, because r2c2 (xy) and r2c7 (xz) share a row. So is the y, because r2c2 and r7c2 (yz) share a column. The z is not: r2c7 and r7c2 don't see each other.",
        "Now count. One x and one y can fill only two of the three cells, so at least one cell is z. That is the whole rule: a *wing* is some cells with as many digits as cells, in which just one digit is unrestricted.",
        "The picture proves it case by case. It starts from one cell, the *pivot*, and follows each of its candidates to a *pincer*, which must then be z. A dashed line is a *weak link*: its two candidates can't both be true.",
      ],
      figure: {
        kind: "wing",
        board: "r2c2=xy r2c7=xz r7c2=yz",
        show: "xy-wing r2c2 r2c7 r7c2",
        removes: "z from r7c7",
      },
    },
    {
      heading: "On a real board",
      text: [
        "r8c3 (12), r8c7 (25) and r9c2 (15) hold three digits between them. The two 1s share a box and the two 2s share a row, so both digits are restricted. The two 5s don't see each other. One of them must be true, and r8c2 sees them both.",
      ],
      figure: {
        kind: "wing",
        board:
          ":0000:x:+1+49..+67+8+3+6+7+3+9+48+1+5+25+2+87+31+649+3651+8+4..7.+873.54+1+64....783+583+64.2..1...8.+3..+4..4..+93.+8:987 988:::",
        show: "xy-wing r8c3 r8c7 r9c2",
        removes: "5 from r8c2",
      },
    },
    {
      heading: "A near miss",
      text: [
        "Move one cell a column to the right. r7c3 (yz) no longer sees r2c2 (xy), so both could be y. With r2c7 (xz) as x, all three cells are then filled without any z, and nothing follows.",
      ],
      figure: { kind: "miss", board: "r2c2=xy r2c7=xz r7c3=yz", show: "r2c2 r2c7 r7c3", because: "unrestricted" },
    },
  ],
  tips: [
    "Wings need complete candidates. A cell with a forgotten candidate makes a false wing.",
    "Two cells far apart are both seen by just two cells: the other corners of their rectangle.",
    "Two cells whose boxes lie in one line are both seen by six cells or more, so a wing there is likelier to remove something.",
  ],
  practice: ["xy-wing"],
};
