import { Button } from "../../controls/buttons";
import { type Family, needsClues, TECHNIQUES, type TechniqueId } from "../../engine/techniques";
import { nameOf } from "../../explain";
import * as words from "../../generated/words/page-settings";
import { hasClues } from "../../rules/variants";
import type { Value } from "../../words";
import { useSay, useWording } from "../../words/context";
import { ownLanguage } from "../../words/languages";
import { languages, ownName } from "../language";
import { usePage } from "../session/context";
import { Checkbox, Choice } from "../ui/fields";

function TechniqueBox({ label, ids }: { label: Value; ids: TechniqueId[] }) {
  const { settings, session } = usePage();
  const on = ids.filter((id) => !settings.techniquesOff.includes(id)).length;
  const toggle = () =>
    session.changeSettings(({ techniquesOff }) => {
      const others = techniquesOff.filter((id) => !ids.includes(id));
      return { techniquesOff: on === ids.length ? [...others, ...ids] : others };
    });
  return (
    <Checkbox label={label} checked={on === ids.length} indeterminate={on > 0 && on < ids.length} onChange={toggle} />
  );
}

function FamilySettings({ family }: { family: Family }) {
  const { settings, saved } = usePage();
  const { rules } = saved.game;
  const say = useSay();
  const isClued = rules && hasClues(rules);
  const ids = TECHNIQUES.filter((technique) => technique.family === family)
    .map(({ id }) => id)
    .filter((id) => isClued || !needsClues(id));
  const on = ids.filter((id) => !settings.techniquesOff.includes(id)).length;
  return (
    <details class="family">
      <summary>
        {say(words.families[family])}{" "}
        <span class="muted">{say(on === ids.length ? words.allOn : words.someOn({ on, total: ids.length }))}</span>
      </summary>
      <div class="two-columns">
        <TechniqueBox label={words.allOfThese} ids={ids} />
        {ids.map((id) => (
          <TechniqueBox key={id} label={nameOf(id)} ids={[id]} />
        ))}
      </div>
    </details>
  );
}

export function SettingsDialog() {
  const { settings, session } = usePage();
  const say = useSay();
  const { locale } = useWording();
  const allowAll = () => session.changeSettings({ techniquesOff: [] });
  const languageNames = Object.fromEntries(languages().map((lang) => [lang, ownName(lang)]));
  return (
    <>
      <Choice
        value={settings.language}
        onChange={(language) => session.changeSettings({ language })}
        legend={words.language}
        labels={{ auto: words.browserLanguage, ...languageNames }}
        langOf={(lang) => (lang === "auto" ? undefined : lang)}
      />
      {locale && ownLanguage(locale.lang) && <p class="muted">{say(words.aboutTranslation)}</p>}
      <Choice
        value={settings.notation}
        onChange={(notation) => session.changeSettings({ notation })}
        legend={words.cellNames}
        labels={{ r1c1: "r3c7", A1: "C7" }}
      />
      <Choice
        value={settings.theme}
        onChange={(theme) => session.changeSettings({ theme })}
        legend={words.colours}
        labels={{ auto: words.automatic, light: words.light, dark: words.dark }}
      />
      <h3>{say(words.techniques)}</h3>
      <div>
        {(Object.keys(words.families) as Family[]).map((family) => (
          <FamilySettings key={family} family={family} />
        ))}
      </div>
      <div class="row">
        <Button onPress={settings.techniquesOff.length > 0 && allowAll}>{say(words.allowAll)}</Button>
      </div>
    </>
  );
}
