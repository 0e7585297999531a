import * as R from "rsuite";
import "rsuite/dist/rsuite.css";
import { data, isoDate, mount, useModel, useSearch } from "./common/react.jsx";

const Form = ({ children }) => (
  <R.Form>
    <R.Form.Group controlId="reference"><R.Form.Label>Reference</R.Form.Label><R.Form.Control name="reference" /></R.Form.Group>
    {children}
    <R.Button appearance="primary" type="submit">Submit</R.Button>
  </R.Form>
);

const Field = ({ label, ...props }) => (
  <R.Form.Group controlId="field"><R.Form.Label>{label}</R.Form.Label><R.Form.Control name="field" style={{ width: 300 }} {...props} /></R.Form.Group>
);

const field = (label, accepter, initial, props, report) => function Page() {
  const [value, set] = useModel(initial, report);
  return <Field label={label} accepter={accepter} value={value} onChange={set} {...props} />;
};

function Suggest() {
  const [, set] = useModel(null);
  const [cities, ask] = useSearch(data.CITIES);
  return <Field label="City" accepter={R.AutoComplete} data={cities} onChange={ask} onSelect={(name) => set(data.cityId(name))} />;
}

function Title() {
  const [title, set] = useModel("Spring campaign");
  return <R.InlineEdit value={title} onChange={set} />;
}

const COUNTRIES = { data: data.COUNTRIES.map(data.toOption), disabledItemValues: [data.DISABLED_COUNTRY] };

mount(Form, {
  searchable: field("Country", R.SelectPicker, null, COUNTRIES),
  multiple: field("Countries", R.CheckPicker, [], COUNTRIES),
  suggest: Suggest,
  tags: field("Tags", R.TagInput, []),
  cascade: field("Office", R.Cascader, null, { data: data.PLACES }),
  tree: field("Office", R.TreePicker, null, { data: data.PLACES }),
  date: field("Delivery date", R.DatePicker, null, { format: "MM/dd/yyyy" }, isoDate),
  calendar: field("Date of birth", R.DatePicker, null, { editable: false }, isoDate),
  "date-range": field("Stay", R.DateRangePicker, null, {}, (dates) => dates?.map(isoDate)),
  time: field("Start time", R.TimePicker, null, {}, (time) => time?.toTimeString().slice(0, 5)),
  amount: field("Amount", R.NumberInput, "", { formatter: (value) => `${value}`.replace(/\B(?=(\d{3})+(?!\d))/g, ",") }, Number),
  slider: field("Volume", R.Slider, 10),
  rating: field("Quality", R.Rate, 2, { style: {} }),
  title: Title,
});
