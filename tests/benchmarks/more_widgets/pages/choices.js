import Choices from "choices.js";
import "choices.js/public/assets/styles/choices.css";
import { COUNTRY_TAGS, mount, placeInput, placeSelect, report } from "./common/plain.js";

function enhance(field, settings) {
  const choices = new Choices(field, settings);
  field.addEventListener("change", () => report(choices.getValue(true) ?? null));
}

mount({
  searchable: () => enhance(placeSelect("Country", `<option value="">Select a country</option>${COUNTRY_TAGS}`)),
  multiple: () => enhance(placeSelect("Countries", COUNTRY_TAGS, "multiple"), { removeItemButton: true }),
  tags: () => enhance(placeInput("Tags"), { removeItemButton: true }),
});
