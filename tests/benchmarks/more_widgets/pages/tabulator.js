import { TabulatorFull } from "tabulator-tables";
import "tabulator-tables/dist/css/tabulator.css";
import { mount, place, report } from "./common/plain.js";

mount({
  cells: () => new TabulatorFull(place(`<div id="field"></div>`), {
    layout: "fitColumns",
    data: [
      { product: "Rake XL", supplier: "Acme", stock: 12, size: "Small", code: "G-100" },
      { product: "Rake", supplier: "Acme", stock: 12, size: "Small", code: "G-200" },
      { product: "Spade", supplier: "Borg", stock: 30, size: "Medium", code: "G-300" },
    ],
    columns: [
      { title: "Product", field: "product" },
      { title: "Supplier", field: "supplier", editor: "input" },
      { title: "Stock", field: "stock", editor: "number" },
      { title: "Size", field: "size", editor: "list", editorParams: { values: ["Small", "Medium", "Large"] } },
      { title: "Code", field: "code" },
    ],
  }).on("cellEdited", (cell) => report([...(window.state ?? []), [cell.getData().product, cell.getField(), cell.getValue()]])),
});
