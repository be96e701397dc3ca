import { Button } from "../../controls/buttons";
import { type Family, needsClues, TECHNIQUES, type TechniqueId } from "../../engine/techniques";
import { nameOf } from "../../explain";
import * as words from "../../generated/words/page-settings";
import { hasClues } from "../../rules/variants";
import { useSay, useWording } from "../../words/context";
import { ownLanguage } from "../../words/languages";
import { languages, ownName } from "../language";
import { usePage } from "../session/context";
import { Choice } from "../ui/choice";

function TechniqueBox({ label, ids }: { label: string; ids: TechniqueId[] }) {
  const { settings, session } = usePage();
  const on = ids.filter((id) => !settings.techniquesOff.includes(id)).length;
  const toggle = () =>
    session.changeSettings(({ techniquesOff }) => {
      const others = techniquesOff.filter((id) => !ids.includes(id));
      return { techniquesOff: on === ids.length ? [...others, ...ids] : others };
    });
  return (
    <label class="option">
      <input type="checkbox" checked={on === ids.length} indeterminate={on > 0 && on < ids.length} onChange={toggle} />
      {label}
    </label>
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
        <TechniqueBox label={say(words.allOfThese)} ids={ids} />
        {ids.map((id) => (
          <TechniqueBox key={id} label={say(nameOf(id))} ids={[id]} />
        ))}
      </div>
    </details>
  );
}

function LanguageChoice() {
  const { settings, session } = usePage();
  const say = useSay();
  const { locale } = useWording();
  const names = languages().map((lang) => [
    lang,
    <span key={lang} lang={lang}>
      {ownName(lang)}
    </span>,
  ]);
  return (
    <>
      <Choice
        value={settings.language}
        onChange={(language) => session.changeSettings(() => ({ language }))}
        legend={say(words.language)}
        labels={{ auto: say(words.browserLanguage), ...Object.fromEntries(names) }}
      />
      {locale && ownLanguage(locale.lang) && <p class="muted">{say(words.aboutTranslation)}</p>}
    </>
  );
}

export function SettingsPanel() {
  const { settings, session } = usePage();
  const say = useSay();
  const allowAll = () => session.changeSettings(() => ({ techniquesOff: [] }));
  return (
    <>
      <LanguageChoice />
      <Choice
        value={settings.notation}
        onChange={(notation) => session.changeSettings(() => ({ notation }))}
        legend={say(words.cellNames)}
        labels={{ r1c1: "r3c7", A1: "C7" }}
      />
      <Choice
        value={settings.theme}
        onChange={(theme) => session.changeSettings(() => ({ theme }))}
        legend={say(words.colours)}
        labels={{ auto: say(words.automatic), light: say(words.light), dark: say(words.dark) }}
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
