import * as components from "quasar";
import "quasar/dist/quasar.prod.css";
import { matEvent } from "@quasar/extras/material-icons";
import iconSet from "quasar/icon-set/svg-material-icons.js";
import { choosePage } from "./common/plain.js";
import { formApp } from "./common/vue.js";

const SELECT = `filled v-model="value" :options="data.COUNTRY_OPTIONS" option-disable="disabled" emit-value`;
const dateField = (label) => `
  <q-input filled v-model="value" mask="date" label="${label}"><template #append>
    <q-icon name="${matEvent}" class="cursor-pointer"><q-popup-proxy cover>
      <q-date v-model="value"><div class="row items-center justify-end"><q-btn v-close-popup label="Close" color="primary" flat /></div></q-date>
    </q-popup-proxy></q-icon>
  </template></q-input>`;

// Each page is a template and the model's first value.
const [widget, initial] = choosePage({
  select: [`<q-select ${SELECT} label="Country" />`],
  searchable: [`<q-select filled v-model="value" label="Country" use-input input-debounce="0"
    :options="data.COUNTRIES.filter((name) => name.toLowerCase().includes(query))"
    @filter="(text, update) => update(() => (query = text.toLowerCase()))" />`],
  multiple: [`<q-select ${SELECT} label="Countries" multiple />`, []],
  tags: [`<q-select filled v-model="value" label="Tags" use-input use-chips multiple hide-dropdown-icon input-debounce="0" new-value-mode="add-unique" />`, []],
  date: [dateField("Delivery date")],
  calendar: [`<div class="text-h6">Date of birth</div><q-date v-model="value" />`],
  amount: [`<q-input filled v-model="value" label="Amount" mask="#.##" fill-mask="0" reverse-fill-mask input-class="text-right" />`],
  slider: [`<q-item-label header>Volume</q-item-label><q-slider v-model="value" :min="0" :max="100" label />`, 10],
  "slider-range": [`<q-item-label header>Price</q-item-label><q-range v-model="value" :min="0" :max="100" label />`, { min: 10, max: 50 }],
  rating: [`<q-item-label header>Quality</q-item-label><q-rating v-model="value" size="2em" />`, 2],
  title: [`<div class="cursor-pointer">{{ value }}<q-popup-edit v-model="value" auto-save v-slot="scope">
    <q-input v-model="scope.value" dense autofocus counter @keyup.enter="scope.set" /></q-popup-edit></div>`, "Spring campaign"],
  menu: [`<q-list bordered><q-item v-for="file in data.FILES"><q-item-section>{{ file }}</q-item-section>
    <q-menu touch-position context-menu><q-list dense>
      <q-item v-for="command in data.FILE_COMMANDS" clickable v-close-popup @click="value = command + ' ' + file"><q-item-section>{{ command }}</q-item-section></q-item>
    </q-list></q-menu></q-item></q-list>`],
  upload: [`<q-file filled label="Invoice" :model-value="file" @update:model-value="file = $event; value = [$event.name]" />`],
});

formApp(`
  <q-form class="q-gutter-md">
    <q-input filled v-model="reference" label="Reference" />
    <div>${widget}</div>
    <q-btn label="Submit" type="submit" color="primary" />
  </q-form>`, initial).use(components.Quasar, { components, directives: components, iconSet }).mount("#app");
