import { createVuetify } from "vuetify/dist/vuetify-labs.esm.js";
import "vuetify/dist/vuetify-labs.css";
import { aliases, mdi } from "vuetify/iconsets/mdi-svg";
import { de } from "vuetify/locale";
import { locale } from "../../../widgets/pages/common/page.js";
import { createPage, isoDate, isoRange, useStreets } from "./common/vue.js";

const titled = (title, widget) => `<div class="mb-6"><div class="text-subtitle-1">${title}</div>${widget}</div>`;

const form = (widget) => `
  <v-app><v-main><v-form>
    <v-text-field v-model="reference" label="Reference" />
    ${widget}
    <v-btn type="submit" class="mt-2" block>Submit</v-btn>
  </v-form></v-main></v-app>`;

createPage(form, {
  select: { widget: `<v-select v-model="value" label="Language" :items="data.LANGUAGES" />` },
  virtual: { widget: `<v-select v-model="value" label="Locker" :items="data.LOCKERS" />` },
  searchable: { widget: `<v-autocomplete v-model="value" label="Language" :items="data.LANGUAGES" />` },
  multiple: { widget: `<v-select v-model="value" label="Languages" :items="data.LANGUAGES" multiple />`, initial: [] },
  suggest: {
    widget: `<v-autocomplete v-model="value" label="Street" :items="streets" item-title="name" item-value="id" hide-no-data
      return-object @update:search="ask" />`,
    report: (street) => street?.id,
    setup: useStreets,
  },
  tags: { widget: `<v-combobox v-model="value" label="Keywords" multiple chips closable-chips />`, initial: [] },
  tree: {
    widget: titled("Category", `<v-treeview v-model:activated="value" :items="data.CATEGORIES" item-title="label" item-value="value" activatable />`),
    initial: [],
  },
  radio: {
    widget: `<v-radio-group v-model="value" label="Shipping"><v-radio v-for="s in data.SHIPPING" :label="s" :value="s" /></v-radio-group>`,
    initial: "Standard",
  },
  switch: { widget: `<v-switch v-model="value" label="Auto renew" color="primary" />`, initial: false },
  date: { widget: `<v-date-input v-model="value" label="Due date" />`, report: isoDate },
  calendar: { widget: `<v-date-input v-model="value" label="Due date" :update-on="[]" />`, report: isoDate },
  "date-range": { widget: `<v-date-input v-model="value" label="Trip" multiple="range" />`, report: isoRange },
  time: {
    widget: `
      <v-text-field :model-value="value" label="Pickup time" readonly>
        <v-menu :close-on-content-click="false" activator="parent" min-width="0"><v-time-picker v-model="value" /></v-menu>
      </v-text-field>`,
  },
  code: { widget: titled("Security code", `<v-otp-input v-model="value" />`), initial: "" },
  phone: { widget: `<v-mask-input v-model="value" label="Mobile" mask="phone" />`, initial: "" },
  stepper: { widget: `<v-number-input v-model="value" label="Seats" :min="1" :max="12" />`, initial: 4 },
  slider: { widget: `<v-slider v-model="value" label="Brightness" :step="1" thumb-label />`, initial: 20 },
  "slider-range": { widget: `<v-range-slider v-model="value" label="Age" :step="1" thumb-label />`, initial: [30, 50] },
  rating: { widget: titled("Service", `<v-rating v-model="value" hover />`), initial: 1 },
  upload: { widget: `<v-file-input v-model="value" label="Contract" />`, report: (file) => [file ?? []].flat().map(({ name }) => name) },
})
  .use(createVuetify({
    theme: { defaultTheme: "light" },
    icons: { defaultSet: "mdi", aliases, sets: { mdi } },
    locale: { locale: locale.split("-")[0], messages: { de } },
  }))
  .mount("#app");
