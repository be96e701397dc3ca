import type { ComponentType } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Button } from "../../controls/buttons";
import * as words from "../../generated/words/page";
import { useSay } from "../../words/context";

/** A component from a part of the page that is downloaded when it is first shown, or ahead of that by `load`. */
export function lazy<Props extends object>(get: () => Promise<ComponentType<Props>>) {
  let Loaded: ComponentType<Props> | undefined;
  async function load(): Promise<void> {
    Loaded ??= await get().catch(() => undefined);
  }

  function Lazy(props: Props) {
    const say = useSay();
    const [tries, setTries] = useState(0);
    const attempt = () => load().then(() => setTries(tries + 1));
    useLayoutEffect(() => {
      if (!Loaded) attempt();
    }, []);
    if (Loaded) return <Loaded {...props} />;
    if (!tries) return <progress class="job-running part-loading" aria-label={say(words.loading)} />;
    return (
      <div class="job">
        <p role="alert">{say(words.partMissing)}</p>
        <Button onPress={attempt}>{say(words.tryAgain)}</Button>
      </div>
    );
  }
  return Object.assign(Lazy, { load });
}
