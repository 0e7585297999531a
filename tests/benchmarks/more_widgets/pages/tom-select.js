import TomSelect from "tom-select";
import "tom-select/dist/css/tom-select.default.css";
import { COUNTRY_TAGS, data, mount, placeInput, placeSelect, report } from "./common/plain.js";

const load = (query, answer) => data.search(data.COUNTRIES, query).then((names) => answer(names.map((text) => ({ value: text, text }))));

mount({
  searchable: () => new TomSelect(placeSelect("Country", `<option value="">Select a country...</option>${COUNTRY_TAGS}`), { onChange: report }),
  remote: () => new TomSelect(placeSelect("Country", "", `placeholder="Search for a country..."`), { load, onChange: report }),
  tags: () => new TomSelect(placeInput("Tags"), { create: true, persist: false, onChange: (value) => report(value.split(",")) }),
});
