// The page's form fields: radio buttons, a check box and a menu.
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import type { Value } from "../../words";
import { useSay } from "../../words/context";

type ChoiceProps<T extends string> = {
  legend: Value;
  labels: Partial<Record<NoInfer<T>, Value>>;
  value: T;
  onChange(value: NoInfer<T>): void;
  /** The language that a label is written in, if not the page's. */
  langOf?(value: NoInfer<T>): string | undefined;
};

export function Choice<T extends string>({ legend, labels, value, onChange, langOf }: ChoiceProps<T>) {
  const [say, name] = [useSay(), useId()];
  return (
    <fieldset class="row">
      <legend>{say(legend)}</legend>
      {(Object.entries(labels) as [T, Value][]).map(([key, label]) => (
        <label key={key} class="option" lang={langOf?.(key)}>
          <input type="radio" name={name} value={key} checked={key === value} onChange={() => onChange(key)} />
          {say(label)}
        </label>
      ))}
    </fieldset>
  );
}

type CheckboxProps = {
  label: Value;
  checked: boolean;
  indeterminate?: boolean;
  onChange(checked: boolean): void;
  /** What follows the label. */
  children?: ComponentChildren;
};

export const Checkbox = ({ label, onChange, children, ...state }: CheckboxProps) => (
  <label class="option">
    <input type="checkbox" {...state} onChange={() => onChange(!state.checked)} />
    <span>
      {useSay()(label)}
      {children}
    </span>
  </label>
);

type SelectProps<T> = {
  id?: string;
  class?: string;
  "aria-label"?: string;
  options: [value: NoInfer<T>, name: Value][];
  value: T;
  onChange(value: NoInfer<T>): void;
  /** What it shows while its value is "". It can't be chosen. */
  prompt?: Value;
};

export function Select<T extends string | number>({ options, onChange, prompt, ...attributes }: SelectProps<T>) {
  const say = useSay();
  const named = (text: string) => options.find(([value]) => `${value}` === text)?.[0] as T;
  return (
    <select {...attributes} onChange={({ currentTarget }) => onChange(named(currentTarget.value))}>
      {prompt && (
        <option value="" disabled>
          {say(prompt)}
        </option>
      )}
      {options.map(([value, name]) => (
        <option key={value} value={value}>
          {say(name)}
        </option>
      ))}
    </select>
  );
}

export const LabelledSelect = <T extends string | number>({
  label,
  class: kind,
  ...select
}: SelectProps<T> & { label: Value }) => (
  // biome-ignore lint/a11y/noLabelWithoutControl: Select is one
  <label class={kind}>
    <span>{useSay()(label)}</span>
    <Select {...select} />
  </label>
);
