import {
  Autocomplete, Button, Checkbox, Group, Input, MantineProvider, Menu, moveTreeNode, MultiSelect, NumberInput, Paper,
  PinInput, RangeSlider, Rating, SegmentedControl, Select, Stack, TagsInput, Text, TextInput, Tree, TreeSelect, useTree,
} from "@mantine/core";
import "@mantine/core/styles.css";
import { DateInput, DatePickerInput, DatesProvider, TimePicker } from "@mantine/dates";
import "@mantine/dates/styles.css";
import { Dropzone } from "@mantine/dropzone";
import "@mantine/dropzone/styles.css";
import "dayjs/locale/es";
import { locale } from "../../../widgets/pages/common/page.js";
import { mount, useModel, useSearch } from "../../../widgets/pages/common/react.jsx";
import * as data from "./common/data.js";

function Field({ Control, initial = null, report, ...props }) {
  const [value, set] = useModel(initial, report);
  return <Control value={value} onChange={set} {...props} />;
}

/** For the controls that take no label of their own. */
const Wrapped = ({ label, ...props }) => <Input.Wrapper label={label}><div><Field {...props} /></div></Input.Wrapper>;

const FOLDERS = [
  data.node("Inbox", ...data.FILES.map((file) => data.node(file))),
  data.node("Approved", data.node("Charter.pdf")),
];
const folderOfEachFile = (folders) => Object.fromEntries(folders.flatMap(({ value, children = [] }) => children.map((file) => [file.value, value])));

/** The folder of each file that has left its own. */
function movedFiles(folders) {
  const [before, after] = [FOLDERS, folders].map(folderOfEachFile);
  return Object.fromEntries(Object.keys(before).filter((file) => after[file] !== before[file]).map((file) => [file, after[file] ?? null]));
}

const Form = ({ children }) => (
  <MantineProvider>
    <DatesProvider settings={{ locale: locale === "es" ? "es" : "en" }}>
      <Stack component="form">
        <TextInput label="Reference" />
        {children}
        <Group justify="flex-end"><Button type="submit">Submit</Button></Group>
      </Stack>
    </DatesProvider>
  </MantineProvider>
);

mount(Form, {
  select: () => <Field Control={Select} label="Language" placeholder="Pick value" data={data.LANGUAGE_OPTIONS} />,
  searchable: () => <Field Control={Select} label="Language" placeholder="Pick value" data={data.LANGUAGE_OPTIONS} searchable />,
  multiple: () => <Field Control={MultiSelect} label="Languages" placeholder="Pick value" data={data.LANGUAGE_OPTIONS} initial={[]} />,
  suggest() {
    const [, set] = useModel(null);
    const [found, ask] = useSearch(data.STREETS);
    return <Autocomplete label="Street" data={found} onChange={ask} onOptionSubmit={(name) => set(data.streetId(name))} />;
  },
  tags: () => <Field Control={TagsInput} label="Keywords" placeholder="Enter tag" initial={[]} />,
  tree: () => <Field Control={TreeSelect} label="Category" placeholder="Pick value" data={data.CATEGORIES} />,
  segmented: () => <Wrapped Control={SegmentedControl} label="Shipping" data={data.SHIPPING} initial="Standard" />,
  checkbox() {
    const [checked, set] = useModel(false);
    return <Checkbox label="Auto renew" checked={checked} onChange={(event) => set(event.currentTarget.checked)} />;
  },
  date: () => <Field Control={DateInput} label="Due date" placeholder="Date input" />,
  calendar: () => <Field Control={DatePickerInput} label="Due date" placeholder="Elige una fecha" valueFormat="DD/MM/YYYY" />,
  limited: () => <Field Control={DatePickerInput} label="Due date" placeholder="Pick date" minDate="2026-11-10" maxDate="2027-01-10" />,
  "date-range": () => <Field Control={DatePickerInput} type="range" label="Trip" placeholder="Pick dates range" initial={[null, null]} />,
  time: () => <Field Control={TimePicker} label="Pickup time" format="12h" withDropdown initial="" report={(time) => time.slice(0, 5)} />,
  code: () => <Wrapped Control={PinInput} label="Security code" length={6} type="number" oneTimeCode initial="" />,
  amount: () => <Field Control={NumberInput} label="Deposit" thousandSeparator="." decimalSeparator="," initial={150} />,
  stepper: () => <Field Control={NumberInput} label="Seats" min={1} max={12} initial={4} />,
  "slider-range": () => <Wrapped Control={RangeSlider} label="Age" initial={[30, 50]} />,
  rating: () => <Wrapped Control={Rating} label="Service" initial={1} />,
  menu() {
    const [, set] = useModel(null);
    return data.FILES.map((file) => (
      <Menu key={file} shadow="md" width={200}>
        <Menu.ContextMenu><Paper withBorder p="xs">{file}</Paper></Menu.ContextMenu>
        <Menu.Dropdown>
          {data.FILE_COMMANDS.map((command) => <Menu.Item key={command} onClick={() => set(`${command} ${file}`)}>{command}</Menu.Item>)}
        </Menu.Dropdown>
      </Menu>
    ));
  },
  "drop-zone"() {
    const [names, set] = useModel([]);
    return (
      <>
        <Dropzone onDrop={(files) => set(files.map((file) => file.name))}>
          <Group justify="center" mih={120} style={{ pointerEvents: "none" }}><Text size="xl">Drag files here or click to select</Text></Group>
        </Dropzone>
        {names.map((name) => <Text key={name}>{name}</Text>)}
      </>
    );
  },
  folders() {
    const [folders, set] = useModel(FOLDERS, movedFiles);
    const tree = useTree({ initialExpandedState: { Inbox: true } });
    const row = ({ node, elementProps }) => <Group py={4} {...elementProps}><span>{node.label}</span></Group>;
    return <Tree data={folders} tree={tree} renderNode={row} onDragDrop={(move) => set((current) => moveTreeNode(current, move))} />;
  },
});
