import IMask from "imask";
import { mount, place, report } from "./common/plain.js";

function mask(label, options, value = "") {
  const masked = IMask(place(`<label for="field">${label}</label><input id="field" type="text" value="${value}">`), options);
  masked.on("accept", () => report(masked.unmaskedValue));
}

mount({
  phone: () => mask("Phone", { mask: "(000) 000-0000", lazy: false }),
  amount: () => mask("Amount", { mask: Number, scale: 2, thousandsSeparator: ".", radix: ",", mapToRadix: [] }, "99,9"),
  date: () => mask("Date of birth", { mask: Date, lazy: false }),
});
