import {
  Combobox, ComboboxInput, ComboboxOption, ComboboxOptions, Field, Label, Listbox, ListboxButton, ListboxOption, ListboxOptions,
} from "@headlessui/react";
import { useState } from "react";
import { data, mount, PlainForm, useModel } from "./common/react.jsx";
import "./common/unstyled.css";

function List({ label, multiple }) {
  const [value, set] = useModel(multiple ? [] : data.COUNTRIES[0]);
  return (
    <Field>
      <Label>{label}</Label>
      <Listbox value={value} onChange={set} multiple={multiple}>
        <ListboxButton className="control">{[value].flat().join(", ") || "Select countries"}</ListboxButton>
        <ListboxOptions anchor="bottom start" className="options">
          {data.COUNTRIES.map((name) => <ListboxOption key={name} value={name} className="option">{name}</ListboxOption>)}
        </ListboxOptions>
      </Listbox>
    </Field>
  );
}

function Search({ label, names, isVirtual }) {
  const [value, set] = useModel(null);
  const [query, setQuery] = useState("");
  const options = names.filter((name) => name.toLowerCase().includes(query.toLowerCase()));
  const row = (name) => <ComboboxOption key={name} value={name} className="option">{name}</ComboboxOption>;
  return (
    <Field>
      <Label>{label}</Label>
      <Combobox value={value} onChange={set} onClose={() => setQuery("")} virtual={isVirtual ? { options } : null}>
        <ComboboxInput className="control" displayValue={(name) => name ?? ""} onChange={(event) => setQuery(event.target.value)} />
        <ComboboxOptions anchor="bottom start" className="options" style={isVirtual ? { height: 240, width: 200 } : {}}>{isVirtual ? ({ option }) => row(option) : options.map(row)}</ComboboxOptions>
      </Combobox>
    </Field>
  );
}

mount(PlainForm, {
  select: () => <List label="Country" />,
  multiple: () => <List label="Countries" multiple />,
  searchable: () => <Search label="Country" names={data.COUNTRIES} />,
  virtual: () => <Search label="Account" names={data.ACCOUNTS} isVirtual />,
});
