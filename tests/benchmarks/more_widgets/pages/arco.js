import Arco from "@arco-design/web-vue";
import "@arco-design/web-vue/dist/arco.css";
import english from "@arco-design/web-vue/es/locale/lang/en-us";
import { choosePage } from "./common/plain.js";
import { formApp } from "./common/vue.js";

const SELECT = `v-model="value" :options="data.COUNTRY_OPTIONS" placeholder="Please select"`;

// Each page is a label, a template and the model's first value.
const [label, widget, initial] = choosePage({
  searchable: ["Country", `<a-select ${SELECT} allow-search />`],
  multiple: ["Countries", `<a-select ${SELECT} multiple />`, []],
  suggest: ["City", `<a-auto-complete :data="cities" @search="ask" @select="value = data.cityId($event)" />`],
  tags: ["Tags", `<a-input-tag v-model="value" allow-clear />`, []],
  cascade: ["Office", `<a-cascader v-model="value" :options="data.PLACES" placeholder="Please select" />`],
  tree: ["Office", `<a-tree-select v-model="value" :data="data.PLACES" :field-names="{ key: 'value', title: 'label' }" placeholder="Please select" />`],
  calendar: ["Date of birth", `<a-date-picker v-model="value" disabled-input />`],
  weekdays: ["Delivery date", `<a-date-picker v-model="value" :disabled-date="(day) => day.getDay() % 6 === 0" />`],
  "date-range": ["Stay", `<a-range-picker v-model="value" />`, []],
  time: ["Start time", `<a-time-picker v-model="value" format="HH:mm" />`],
  code: ["Verification code", `<a-verification-code v-model="value" style="width: 300px" />`, ""],
  stepper: ["Guests", `<a-input-number v-model="value" mode="button" :min="1" :max="10" />`, 2],
  "slider-range": ["Price", `<a-slider v-model="value" range />`, [10, 50]],
  rating: ["Quality", `<a-rate v-model="value" />`, 2],
  title: ["Title", `<a-typography-paragraph editable v-model:editText="value">{{ value }}</a-typography-paragraph>`, "Spring campaign"],
});

const app = formApp(`
  <a-config-provider :locale="english"><a-form :model="{ reference, value }">
    <a-form-item field="reference" label="Reference"><a-input v-model="reference" /></a-form-item>
    <a-form-item field="value" label="${label}">${widget}</a-form-item>
    <a-form-item><a-button html-type="submit">Submit</a-button></a-form-item>
  </a-form></a-config-provider>`, initial);
app.config.globalProperties.english = english;
app.use(Arco).mount("#app");
