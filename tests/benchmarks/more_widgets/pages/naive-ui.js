import naive from "naive-ui";
import { createApp, ref, watchEffect } from "vue/dist/vue.esm-bundler.js";
import { choosePage, data } from "./common/plain.js";

const SELECT = `v-model:value="value" :options="data.COUNTRY_OPTIONS"`;
const DATE = `v-model:formatted-value="value" value-format="yyyy-MM-dd"`;

// Each page is a label, a template and the model's first value.
const [label, widget, initial = null] = choosePage({
  select: ["Country", `<n-select ${SELECT} />`],
  searchable: ["Country", `<n-select ${SELECT} filterable />`],
  multiple: ["Countries", `<n-select ${SELECT} multiple />`, []],
  cascade: ["Office", `<n-cascader v-model:value="value" :options="data.PLACES" check-strategy="child" />`],
  date: ["Delivery date", `<n-date-picker ${DATE} type="date" />`],
  calendar: ["Delivery date", `<n-date-picker ${DATE} type="date" input-readonly />`],
  "date-range": ["Stay", `<n-date-picker ${DATE} type="daterange" clearable />`],
  tags: ["Tags", `<n-dynamic-tags v-model:value="value" />`, []],
  rating: ["Quality", `<n-rate v-model:value="value" />`, 2],
  slider: ["Volume", `<n-slider v-model:value="value" />`, 10],
  stepper: ["Guests", `<n-input-number v-model:value="value" :min="1" :max="10" />`, 2],
});

createApp({
  template: `
    <n-form>
      <n-form-item label="Reference"><n-input v-model:value="reference" /></n-form-item>
      <n-form-item label="${label}">${widget}</n-form-item>
      <n-form-item><n-button attr-type="submit">Submit</n-button></n-form-item>
    </n-form>`,
  setup() {
    const value = ref(initial);
    watchEffect(() => (window.state = JSON.parse(JSON.stringify(value.value ?? null))));
    return { data, value, reference: ref("") };
  },
}).use(naive).mount("#app");
