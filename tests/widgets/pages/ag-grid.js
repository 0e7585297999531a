import { AllCommunityModule, createGrid, ModuleRegistry } from "ag-grid-community";
import * as data from "./common/data.js";
import { mount, place, report } from "./common/plain.js";

ModuleRegistry.registerModules([AllCommunityModule]);

const grid = (options) => createGrid(place(`<div id="field" style="height: 380px"></div>`), { defaultColDef: { flex: 1 }, ...options });

function viewButton({ data: order }) {
  return Object.assign(document.createElement("button"), { type: "button", textContent: "View", onclick: () => report(order.name) });
}

const orders = (count, options) => grid({
  rowData: data.orders(count),
  columnDefs: [{ field: "name" }, { field: "country" }, { headerName: "Action", cellRenderer: viewButton }],
  ...options,
});

mount({
  cells: () => grid({
    rowData: [
      { product: "Rake XL", supplier: "Acme", stock: 12, size: "Small", code: "G-100" },
      { product: "Rake", supplier: "Acme", stock: 12, size: "Small", code: "G-200" },
      { product: "Spade", supplier: "Borg", stock: 30, size: "Medium", code: "G-300" },
    ],
    columnDefs: [
      { field: "product" },
      { field: "supplier", editable: true },
      { field: "stock", editable: true },
      { field: "size", editable: true, cellEditor: "agSelectCellEditor", cellEditorParams: { values: ["Small", "Medium", "Large"] } },
      { field: "code" },
    ],
    onCellValueChanged: (event) => report([...(window.state ?? []), [event.data.product, event.colDef.field, event.newValue]]),
  }),
  sort: () => grid({
    rowData: data.TASKS.map((task) => ({ task })),
    columnDefs: [{ field: "task", rowDrag: true }],
    rowDragManaged: true,
    onRowDragEnd({ api }) {
      report(data.TASKS.map((_, i) => api.getDisplayedRowAtIndex(i).data.task));
    },
  }),
  "rows-virtual": () => orders(2000),
  "rows-paged": () => orders(200, { pagination: true, paginationPageSize: 20 }),
});
