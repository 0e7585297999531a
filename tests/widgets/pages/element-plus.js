import ElementPlus from "element-plus";
import "element-plus/dist/index.css";
import de from "element-plus/es/locale/lang/de.mjs";
import "dayjs/locale/de";
import { createApp, ref, watchEffect } from "vue/dist/vue.esm-bundler.js";
import * as data from "./common/data.js";
import { choosePage, locale } from "./common/page.js";

const OPTIONS = `<el-option v-for="o in data.COUNTRY_OPTIONS" :key="o.value" v-bind="o" />`;
const DATE = `v-model="value" value-format="YYYY-MM-DD"`;

// Each page is a label, a template and the model's first value.
const [label, widget, initial = null] = choosePage({
  select: ["Country", `<el-select v-model="value">${OPTIONS}</el-select>`],
  searchable: ["Country", `<el-select v-model="value" filterable>${OPTIONS}</el-select>`],
  virtual: ["Account", `<el-select-v2 v-model="value" filterable :options="data.ACCOUNTS.map(data.toOption)" />`],
  multiple: ["Countries", `<el-select v-model="value" multiple>${OPTIONS}</el-select>`, []],
  suggest: ["City", `<el-autocomplete v-model="query" :fetch-suggestions="suggest" @select="value = data.cityId($event.value)" />`],
  tags: ["Tags", `<el-input-tag v-model="value" />`, []],
  cascade: ["Office", `<el-cascader v-model="value" :options="data.PLACES" />`],
  tree: ["Office", `<el-tree-select v-model="value" :data="data.PLACES" />`],
  radio: ["Digest", `<el-radio-group v-model="value"><el-radio v-for="p in data.PLANS" :value="p">{{ p }}</el-radio></el-radio-group>`, "Daily"],
  segmented: ["Digest", `<el-segmented v-model="value" :options="data.PLANS" />`, "Daily"],
  checkbox: ["", `<el-checkbox v-model="value" label="Gift wrap" />`, false],
  switch: ["Notifications", `<el-switch v-model="value" />`, false],
  date: ["Delivery date", `<el-date-picker ${DATE} format="${locale === "de" ? "DD.MM.YYYY" : "YYYY-MM-DD"}" />`],
  calendar: ["Delivery date", `<el-date-picker ${DATE} :editable="false" />`],
  "date-range": ["Stay", `<el-date-picker ${DATE} type="daterange" start-placeholder="Start date" end-placeholder="End date" />`],
  time: ["Start time", `<el-time-picker v-model="value" format="HH:mm" value-format="HH:mm" />`],
  "time-list": ["Start time", `<el-time-select v-model="value" start="08:00" step="00:15" end="18:00" />`],
  code: ["Verification code", `<el-input-otp v-model="value" :length="6" />`, ""],
  stepper: ["Guests", `<el-input-number v-model="value" :min="1" :max="10" />`, 2],
  slider: ["Volume", `<el-slider v-model="value" />`, 10],
  "slider-range": ["Price", `<el-slider v-model="value" range />`, [40, 60]],
  rating: ["Quality", `<el-rate v-model="value" />`, 2],
  menu: ["", `
    <el-space direction="vertical" alignment="start">
      <el-dropdown v-for="file in data.FILES" trigger="contextmenu" @command="value = $event + ' ' + file">
        <span>{{ file }}</span>
        <template #dropdown>
          <el-dropdown-menu><el-dropdown-item v-for="c in data.FILE_COMMANDS" :command="c">{{ c }}</el-dropdown-item></el-dropdown-menu>
        </template>
      </el-dropdown>
    </el-space>`],
  "drop-zone": ["Invoice", `
    <el-upload drag :auto-upload="false" :on-change="(_, files) => value = files.map((file) => file.name)">
      <div class="el-upload__text">Drop a file here or click to upload</div>
    </el-upload>`, []],
  "rows-tree": ["", `
    <el-tree :data="data.PLACES" v-slot="{ node }">
      <span>{{ node.label }}</span><el-button v-if="node.isLeaf" link @click="value = node.label">View</el-button>
    </el-tree>`],
});

createApp({
  template: `
    <el-form label-width="auto">
      <el-form-item label="Reference"><el-input v-model="reference" /></el-form-item>
      <el-form-item label="${label}">${widget}</el-form-item>
      <el-form-item><el-button type="primary" native-type="submit">Submit</el-button></el-form-item>
    </el-form>`,
  setup() {
    const value = ref(initial);
    watchEffect(() => (window.state = JSON.parse(JSON.stringify(value.value ?? null))));
    const suggest = (query, answer) => void data.search(data.CITIES, query).then((names) => answer(names.map(data.toOption)));
    return { data, value, suggest, query: ref(""), reference: ref("") };
  },
}).use(ElementPlus, { locale: { de }[locale] }).mount("#app");
