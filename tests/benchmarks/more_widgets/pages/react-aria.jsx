import {
  Button, Calendar, CalendarCell, CalendarGrid, ComboBox, DateField, DateInput, DatePicker, DateSegment, Dialog, Group, Heading,
  I18nProvider, Input, Label, ListBox, ListBoxItem, NumberField, Popover, RangeCalendar, Select, SelectValue, Slider, SliderOutput,
  SliderThumb, SliderTrack, Tag, TagGroup, TagList, TimeField,
} from "react-aria-components";
import { data, locale, mount, PlainForm, useModel } from "./common/react.jsx";
import "./common/unstyled.css";

const text = (value) => value?.toString();
const countries = (
  <Popover><ListBox>{data.COUNTRIES.map((name) => <ListBoxItem key={name} id={name}>{name}</ListBoxItem>)}</ListBox></Popover>
);
const segments = <DateInput>{(segment) => <DateSegment segment={segment} />}</DateInput>;
const month = (
  <>
    <header><Button slot="previous">◀</Button><Heading /><Button slot="next">▶</Button></header>
    <CalendarGrid>{(date) => <CalendarCell date={date} />}</CalendarGrid>
  </>
);

function Choice({ Control, children }) {
  const [key, set] = useModel(null);
  return (
    <Control selectedKey={key} onSelectionChange={set} disabledKeys={[data.DISABLED_COUNTRY]}>
      <Label>Country</Label>{children}{countries}
    </Control>
  );
}

function Field({ Control, initial = null, report, ...props }) {
  const [value, set] = useModel(initial, report);
  return <Control value={value} onChange={set} {...props} />;
}

function Tags() {
  const [keys, set] = useModel(new Set(), (chosen) => [...chosen]);
  return (
    <TagGroup selectionMode="multiple" selectedKeys={keys} onSelectionChange={set}>
      <Label>Countries</Label>
      <TagList>{["Denmark", "Finland", "Norway", "Sweden"].map((name) => <Tag key={name} id={name}>{name}</Tag>)}</TagList>
    </TagGroup>
  );
}

mount((props) => <I18nProvider locale={locale}><PlainForm {...props} /></I18nProvider>, {
  select: () => <Choice Control={Select}><Button><SelectValue /><span aria-hidden="true">▼</span></Button></Choice>,
  searchable: () => <Choice Control={ComboBox}><div><Input /><Button>▼</Button></div></Choice>,
  "tag-group": Tags,
  date: () => <Field Control={DateField} report={text}><Label>Delivery date</Label>{segments}</Field>,
  time: () => <Field Control={TimeField} report={text}><Label>Start time</Label>{segments}</Field>,
  picker: () => (
    <Field Control={DatePicker} report={text}>
      <Label>Delivery date</Label>
      <Group>{segments}<Button>▼</Button></Group>
      <Popover><Dialog><Calendar>{month}</Calendar></Dialog></Popover>
    </Field>
  ),
  "range-calendar": () => <Field Control={RangeCalendar} aria-label="Stay" report={(range) => range && [range.start, range.end].map(text)}>{month}</Field>,
  amount: () => (
    <Field Control={NumberField} initial={45} formatOptions={{ style: "currency", currency: "EUR" }}>
      <Label>Amount</Label>
      <Group><Button slot="decrement">-</Button><Input /><Button slot="increment">+</Button></Group>
    </Field>
  ),
  slider: () => <Field Control={Slider} initial={10}><Label>Volume</Label><SliderOutput /><SliderTrack><SliderThumb /></SliderTrack></Field>,
  "slider-range": () => (
    <Field Control={Slider} initial={[40, 60]}>
      <Label>Price</Label>
      <SliderOutput>{({ state }) => state.values.map((_, i) => state.getThumbValueLabel(i)).join(" – ")}</SliderOutput>
      <SliderTrack><SliderThumb index={0} aria-label="start" /><SliderThumb index={1} aria-label="end" /></SliderTrack>
    </Field>
  ),
});
