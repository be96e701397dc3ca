import { useLayoutEffect, useRef } from "preact/hooks";
import { DrillList } from "../practice/drill-list";
import { isDrill } from "../practice/drills";
import { Exercises } from "../practice/exercises";
import { LessonList } from "./lesson-list";
import { LessonView } from "./lesson-view";
import { LESSONS } from "./lessons";

function viewOf(route: string) {
  const [part, id, payload] = route.split("/");
  if (part === "practice") return isDrill(id) ? <Exercises key={route} drill={id} payload={payload} /> : <DrillList />;
  const lesson = LESSONS.find((other) => other.id === id);
  return lesson ? <LessonView key={lesson.id} lesson={lesson} /> : <LessonList />;
}

/** The routes are `learn`, `learn/LESSON`, `practice`, `practice/DRILL` and `practice/DRILL/POSITION`. */
export function Learn({ route }: { route: string }) {
  const root = useRef<HTMLDivElement>(null);
  // The link that led here is gone, so the new heading takes the focus, and is read out.
  useLayoutEffect(() => root.current?.querySelector("h2")?.focus({ preventScroll: true }), [route]);
  return (
    <div ref={root} class="learn">
      {viewOf(route)}
    </div>
  );
}
