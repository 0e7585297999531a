import Select from "react-select";
import AsyncSelect from "react-select/async";
import CreatableSelect from "react-select/creatable";
import * as data from "./common/data.js";
import { PlainForm } from "./common/plain-form.jsx";
import { mount, useModel } from "./common/react.jsx";

function Field({ label, Control = Select, ...props }) {
  const [value, set] = useModel(null, (chosen) => (props.isMulti ? chosen?.map((option) => option.value) : chosen?.value));
  return (
    <>
      <label htmlFor="field">{label}</label>
      <Control inputId="field" value={value} onChange={set} isOptionDisabled={(option) => option.disabled} {...props} />
    </>
  );
}

const load = async (query) => (await data.search(data.COUNTRIES, query)).map(data.toOption);

mount(PlainForm, {
  select: () => <Field label="Country" options={data.COUNTRY_OPTIONS} isSearchable={false} />,
  searchable: () => <Field label="Country" options={data.COUNTRY_OPTIONS} />,
  remote: () => <Field label="Country" Control={AsyncSelect} loadOptions={load} />,
  multiple: () => <Field label="Countries" options={data.COUNTRY_OPTIONS} isMulti />,
  tags: () => <Field label="Tags" Control={CreatableSelect} options={["dark red", "greenish"].map(data.toOption)} isMulti />,
});
