import * as F from "@fluentui/react-components";
import { DatePicker } from "@fluentui/react-datepicker-compat";
import { TimePicker } from "@fluentui/react-timepicker-compat";
import { useState } from "react";
import { data, isoDate, mount, useModel } from "./common/react.jsx";

const Form = ({ children }) => (
  <F.FluentProvider theme={F.webLightTheme}>
    <form style={{ display: "grid", gap: 20, maxWidth: 400 }}>
      <F.Field label="Reference"><F.Input /></F.Field>
      {children}
      <F.Button type="submit">Submit</F.Button>
    </form>
  </F.FluentProvider>
);

/** A page of one labelled field, which `render` makes from the model's value and setter. */
const field = (label, initial, render, report) => () => <F.Field label={label}>{render(...useModel(initial, report))}</F.Field>;
const countries = data.COUNTRY_OPTIONS.map((o) => <F.Option key={o.value} disabled={o.disabled}>{o.label}</F.Option>);
const date = (label, props) => field(label, null, (value, set) => <DatePicker value={value} onSelectDate={set} placeholder="Select a date..." {...props} />, isoDate);

function Searchable(_, set) {
  const [query, setQuery] = useState("");
  const options = F.useComboboxFilter(query, data.COUNTRIES, { noOptionsMessage: "No countries match your search." });
  const choose = (_, chosen) => (set(chosen.optionValue), setQuery(chosen.optionText ?? ""));
  return <F.Combobox value={query} onChange={(event) => setQuery(event.target.value)} onOptionSelect={choose}>{options}</F.Combobox>;
}

const tagPicker = (chosen, set) => (
  <F.TagPicker selectedOptions={chosen} onOptionSelect={(_, d) => set(d.selectedOptions)}>
    <F.TagPickerControl>
      <F.TagPickerGroup aria-label="Selected Countries">{chosen.map((name) => <F.Tag key={name} shape="rounded" value={name}>{name}</F.Tag>)}</F.TagPickerGroup>
      <F.TagPickerInput aria-label="Countries" />
    </F.TagPickerControl>
    <F.TagPickerList>
      {data.COUNTRIES.filter((name) => !chosen.includes(name)).map((name) => <F.TagPickerOption key={name} value={name}>{name}</F.TagPickerOption>)}
    </F.TagPickerList>
  </F.TagPicker>
);

function Files() {
  const [, set] = useModel(null);
  return data.FILES.map((file) => (
    <F.Menu key={file} openOnContext>
      <F.MenuTrigger disableButtonEnhancement><div tabIndex={0}>{file}</div></F.MenuTrigger>
      <F.MenuPopover><F.MenuList>
        {data.FILE_COMMANDS.map((command) => <F.MenuItem key={command} onClick={() => set(`${command} ${file}`)}>{command}</F.MenuItem>)}
      </F.MenuList></F.MenuPopover>
    </F.Menu>
  ));
}

mount(Form, {
  select: field("Country", null, (_, set) => <F.Dropdown placeholder="Select a country" onOptionSelect={(_, d) => set(d.optionValue)}>{countries}</F.Dropdown>),
  searchable: field("Country", null, Searchable),
  multiple: field("Countries", [], (_, set) => <F.Dropdown multiselect placeholder="Select countries" onOptionSelect={(_, d) => set(d.selectedOptions)}>{countries}</F.Dropdown>),
  "tag-picker": field("Countries", [], tagPicker),
  date: date("Delivery date", { allowTextInput: true }),
  calendar: date("Date"),
  time: field("Start time", null, (_, set) => <TimePicker onTimeChange={(_, d) => set(d.selectedTime)} />, (time) => time?.toTimeString().slice(0, 5)),
  stepper: field("Guests", 2, (value, set) => <F.SpinButton value={value} min={1} max={10} onChange={(_, d) => set(d.value ?? Number(d.displayValue))} />),
  slider: field("Volume", 10, (value, set) => <F.Slider value={value} onChange={(_, d) => set(d.value)} />),
  rating: field("Quality", 2, (value, set) => <F.Rating value={value} onChange={(_, d) => set(d.value)} />),
  radio: field("Digest", "Daily", (value, set) => (
    <F.RadioGroup value={value} onChange={(_, d) => set(d.value)}>{data.PLANS.map((plan) => <F.Radio key={plan} value={plan} label={plan} />)}</F.RadioGroup>
  )),
  menu: Files,
});
