import $ from "jquery";
import addSelect2 from "select2";
import "select2/dist/css/select2.css";
import * as data from "./common/data.js";
import { mount, place, report } from "./common/plain.js";

addSelect2(window, $);

const COUNTRIES = data.COUNTRY_OPTIONS.map((o) => `<option ${o.disabled ? "disabled" : ""}>${o.label}</option>`).join("");

function enhance(label, attributes, options, settings) {
  const field = $(place(`<label for="field">${label}</label><select id="field" ${attributes}>${options}</select>`));
  field.select2({ width: "320px", ...settings }).on("change", () => report(field.val()));
}

const ajax = {
  delay: 250,
  transport(request, succeed) {
    data.search(data.COUNTRIES, request.data.term).then((names) => succeed({ results: names.map((id) => ({ id, text: id })) }));
  },
};

mount({
  searchable: () => enhance("Country", "", `<option></option>${COUNTRIES}`, { placeholder: "Select a country" }),
  remote: () => enhance("Country", "", "", { ajax, minimumInputLength: 2, placeholder: "Search for a country" }),
  multiple: () => enhance("Countries", "multiple", COUNTRIES),
  tags: () => enhance("Tags", "multiple", "", { tags: true }),
});
