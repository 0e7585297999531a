import { load, mount, placeInput, report } from "./common/plain.js";

function mask(label, settings, read) {
  const field = placeInput(label);
  Inputmask(settings).mask(field);
  for (const event of ["input", "change"]) field.addEventListener(event, () => report(read(field)));
}

const unmasked = (field) => field.inputmask.unmaskedvalue();

load("inputmask/dist/inputmask.js").then(() => mount({
  phone: () => mask("Phone", { mask: "(999) 999-9999" }, unmasked),
  amount: () => mask("Amount", { alias: "currency", prefix: "$ " }, (field) => Number(unmasked(field))),
  date: () => mask("Date of birth", { alias: "datetime", inputFormat: "dd/MM/yyyy" }, (field) => field.value),
}));
