import type { Lesson } from "../lesson";
import { acrossARule } from "./across-a-rule";
import { basics } from "./basics";
import { letterWings } from "./letter-wings";
import { rings } from "./rings";
import { seeing } from "./seeing";
import { sets } from "./sets";
import { threeCells } from "./three-cells";
import { transports } from "./transports";
import { variants } from "./variants";
import { wWingLesson } from "./w-wing";
import { wxyzWing } from "./wxyz-wing";
import { xyWing } from "./xy-wing";
import { xyzWing } from "./xyz-wing";

export const LESSONS: readonly Lesson[] = [
  basics,
  seeing,
  xyWing,
  xyzWing,
  threeCells,
  wWingLesson,
  wxyzWing,
  rings,
  letterWings,
  transports,
  sets,
  variants,
  acrossARule,
];
