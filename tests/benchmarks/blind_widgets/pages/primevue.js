import Aura from "@primeuix/themes/aura";
import dayjs from "dayjs";
import AutoComplete from "primevue/autocomplete";
import Button from "primevue/button";
import CascadeSelect from "primevue/cascadeselect";
import Column from "primevue/column";
import PrimeVue from "primevue/config";
import ContextMenu from "primevue/contextmenu";
import DataTable from "primevue/datatable";
import DatePicker from "primevue/datepicker";
import Editor from "primevue/editor";
import FileUpload from "primevue/fileupload";
import InputNumber from "primevue/inputnumber";
import InputOtp from "primevue/inputotp";
import InputText from "primevue/inputtext";
import MultiSelect from "primevue/multiselect";
import Rating from "primevue/rating";
import Select from "primevue/select";
import Slider from "primevue/slider";
import ToggleSwitch from "primevue/toggleswitch";
import { ref } from "vue/dist/vue.esm-bundler.js";
import * as data from "./common/data.js";
import { createPage, isoDate, isoRange, useStreets } from "./common/vue.js";

const LANGUAGES = `:options="data.LANGUAGE_OPTIONS" optionLabel="label" optionValue="value" optionDisabled="disabled"`;
const STACK = "display: flex; flex-direction: column";

const labelled = (label, widget) => `<label for="field">${label}</label>${widget}`;
const titled = (title, widget) => `<span id="title">${title}</span>${widget}`;

const form = (widget) => `
  <form style="${STACK}; gap: 24px">
    <div style="${STACK}; gap: 8px"><label for="reference">Reference</label><InputText id="reference" v-model="reference" /></div>
    <div style="${STACK}; gap: 8px">${widget}</div>
    <Button type="submit" label="Submit" />
  </form>`;

const app = createPage(form, {
  select: { widget: titled("Language", `<Select v-model="value" aria-labelledby="title" ${LANGUAGES} placeholder="Select a language" />`) },
  virtual: {
    widget: titled("Locker", `<Select v-model="value" aria-labelledby="title" :options="data.LOCKERS" filter
      :virtualScrollerOptions="{ itemSize: 38 }" placeholder="Select a locker" />`),
  },
  multiple: {
    widget: labelled("Languages", `<MultiSelect v-model="value" inputId="field" ${LANGUAGES} placeholder="Select languages" :maxSelectedLabels="3" />`),
    initial: [],
  },
  suggest: {
    widget: labelled("Street", `<AutoComplete v-model="value" inputId="field" optionLabel="name" :suggestions="streets" @complete="ask($event.query)" fluid />`),
    report: (street) => street?.id,
    setup: useStreets,
  },
  tags: { widget: labelled("Keywords", `<AutoComplete v-model="value" inputId="field" multiple :typeahead="false" fluid />`), initial: [] },
  cascade: {
    widget: titled("Category", `<CascadeSelect v-model="value" aria-labelledby="title" :options="data.CATEGORIES" optionLabel="label"
      optionGroupLabel="label" :optionGroupChildren="['children', 'children']" placeholder="Select a category" style="width: 14rem" />`),
    report: (category) => category?.value,
  },
  switch: { widget: labelled("Auto renew", `<ToggleSwitch v-model="value" inputId="field" />`), initial: false },
  date: { widget: labelled("Due date", `<DatePicker v-model="value" inputId="field" dateFormat="dd/mm/yy" showIcon fluid />`), report: isoDate },
  "date-range": {
    widget: labelled("Trip", `<DatePicker v-model="value" inputId="field" selectionMode="range" :manualInput="false" />`),
    report: isoRange,
  },
  time: {
    widget: labelled("Pickup time", `<DatePicker v-model="value" inputId="field" timeOnly hourFormat="12" fluid />`),
    report: (time) => time && dayjs(time).format("HH:mm"),
  },
  code: { widget: titled("Security code", `<InputOtp v-model="value" :length="6" integerOnly />`), initial: "" },
  amount: {
    widget: labelled("Deposit", `<InputNumber v-model="value" inputId="field" mode="currency" currency="EUR" locale="de-DE" fluid />`),
    initial: 150,
  },
  stepper: { widget: labelled("Seats", `<InputNumber v-model="value" inputId="field" showButtons :min="1" :max="12" fluid />`), initial: 4 },
  slider: { widget: titled("Brightness", `<Slider v-model="value" aria-labelledby="title" />`), initial: 20 },
  rating: { widget: titled("Service", `<Rating v-model="value" />`), initial: 1 },
  cells: {
    widget: `
      <DataTable :value="rows" editMode="cell" @cell-edit-complete="save">
        <Column v-for="(header, field) in { name: 'Product', shelf: 'Shelf', count: 'Count' }" :key="field" :field="field" :header="header" style="width: 33%">
          <template #editor="{ data: row, field }"><InputText v-model="row[field]" autofocus fluid /></template>
        </Column>
      </DataTable>`,
    setup(edits) {
      function save({ data: row, field, newValue }) {
        if (newValue === row[field]) return;
        edits.value = [...(edits.value ?? []), [row.name, field, newValue]];
        row[field] = newValue;
      }
      return { rows: ref(data.STOCK), save };
    },
  },
  menu: {
    widget: `
      <ul style="margin: 0; padding: 0; list-style: none">
        <li v-for="name in data.FILES" style="padding: 8px" @contextmenu="file = name; $refs.menu.show($event)">{{ name }}</li>
      </ul>
      <ContextMenu ref="menu" :model="items" />`,
    setup(done) {
      const file = ref();
      return { file, items: data.FILE_COMMANDS.map((label) => ({ label, command: () => (done.value = `${label} ${file.value}`) })) };
    },
  },
  upload: {
    widget: `
      <FileUpload name="files[]" multiple customUpload @select="value = $event.files.map((file) => file.name)">
        <template #empty><span>Drag and drop files to here to upload.</span></template>
      </FileUpload>`,
    initial: [],
  },
  editor: {
    widget: titled("Note", `<Editor v-model="html" editorStyle="height: 200px" @text-change="value = $event.textValue" />`),
    setup: () => ({ html: ref("<p>Ask about the <em>missing</em> parcel</p>") }),
  },
  sort: {
    widget: `
      <DataTable :value="value" @row-reorder="value = $event.value">
        <Column rowReorder headerStyle="width: 3rem" /><Column field="name" header="Stage" />
      </DataTable>`,
    initial: data.STAGES.map((name) => ({ name })),
    report: (rows) => rows.map(({ name }) => name),
  },
});

const components = {
  AutoComplete, Button, CascadeSelect, Column, ContextMenu, DataTable, DatePicker, Editor, FileUpload, InputNumber,
  InputOtp, InputText, MultiSelect, Rating, Select, Slider, ToggleSwitch,
};
for (const [name, component] of Object.entries(components)) app.component(name, component);
app.use(PrimeVue, { theme: { preset: Aura } }).mount("#app");
