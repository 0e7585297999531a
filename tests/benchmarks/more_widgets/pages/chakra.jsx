import * as C from "@chakra-ui/react";
import { data, mount, useModel } from "./common/react.jsx";

const Form = ({ children }) => (
  <C.ChakraProvider value={C.defaultSystem}>
    <form><C.Stack gap="6" maxW="sm">
      <C.Field.Root><C.Field.Label>Reference</C.Field.Label><C.Input /></C.Field.Root>
      {children}
      <C.Button type="submit">Submit</C.Button>
    </C.Stack></form>
  </C.ChakraProvider>
);

/** A page that `render` makes from the props that bind a component to the model. */
const page = (initial, render) => function Page() {
  const [value, set] = useModel(initial);
  return render({ value, onValueChange: (details) => set(details.value) }, set);
};
const countries = C.createListCollection({ items: data.COUNTRY_OPTIONS });

const select = (label, multiple) => page([], (model) => (
  <C.Select.Root collection={countries} multiple={multiple} {...model}>
    <C.Select.HiddenSelect /><C.Select.Label>{label}</C.Select.Label>
    <C.Select.Control>
      <C.Select.Trigger><C.Select.ValueText placeholder="Select country" /></C.Select.Trigger>
      <C.Select.IndicatorGroup><C.Select.Indicator /></C.Select.IndicatorGroup>
    </C.Select.Control>
    <C.Portal><C.Select.Positioner><C.Select.Content>
      {countries.items.map((item) => <C.Select.Item item={item} key={item.value}>{item.label}<C.Select.ItemIndicator /></C.Select.Item>)}
    </C.Select.Content></C.Select.Positioner></C.Portal>
  </C.Select.Root>
));

function Searchable(model) {
  const { contains } = C.useFilter({ sensitivity: "base" });
  const { collection, filter } = C.useListCollection({ initialItems: data.COUNTRY_OPTIONS, filter: contains });
  return (
    <C.Combobox.Root collection={collection} onInputValueChange={(details) => filter(details.inputValue)} {...model}>
      <C.Combobox.Label>Country</C.Combobox.Label>
      <C.Combobox.Control>
        <C.Combobox.Input placeholder="Type to search" />
        <C.Combobox.IndicatorGroup><C.Combobox.ClearTrigger /><C.Combobox.Trigger /></C.Combobox.IndicatorGroup>
      </C.Combobox.Control>
      <C.Portal><C.Combobox.Positioner><C.Combobox.Content>
        <C.Combobox.Empty>No items found</C.Combobox.Empty>
        {collection.items.map((item) => <C.Combobox.Item item={item} key={item.value}>{item.label}<C.Combobox.ItemIndicator /></C.Combobox.Item>)}
      </C.Combobox.Content></C.Combobox.Positioner></C.Portal>
    </C.Combobox.Root>
  );
}

const slider = (label, initial) => page(initial, (model) => (
  <C.Slider.Root {...model}>
    <C.Slider.Label>{label}</C.Slider.Label>
    <C.Slider.Control><C.Slider.Track><C.Slider.Range /></C.Slider.Track><C.Slider.Thumbs /></C.Slider.Control>
  </C.Slider.Root>
));

const number = (label, initial, props) => page(initial, (_, set) => (
  <C.Field.Root><C.Field.Label>{label}</C.Field.Label>
    <C.NumberInput.Root defaultValue={String(initial)} onValueChange={(details) => set(details.valueAsNumber)} {...props}>
      <C.NumberInput.Control /><C.NumberInput.Input />
    </C.NumberInput.Root>
  </C.Field.Root>
));

mount(Form, {
  select: select("Country", false),
  multiple: select("Countries", true),
  searchable: page([], Searchable),
  tags: page([], (model) => (
    <C.TagsInput.Root {...model}>
      <C.TagsInput.Label>Tags</C.TagsInput.Label>
      <C.TagsInput.Control><C.TagsInput.Items /><C.TagsInput.Input placeholder="Add tag..." /></C.TagsInput.Control>
    </C.TagsInput.Root>
  )),
  code: page(["", "", "", ""], (model) => (
    <C.Field.Root><C.Field.Label>Verification code</C.Field.Label>
      <C.PinInput.Root {...model}>
        <C.PinInput.HiddenInput />
        <C.PinInput.Control>{[0, 1, 2, 3].map((index) => <C.PinInput.Input key={index} index={index} />)}</C.PinInput.Control>
      </C.PinInput.Root>
    </C.Field.Root>
  )),
  amount: number("Amount", 45, { formatOptions: { style: "currency", currency: "EUR", currencyDisplay: "code" } }),
  stepper: number("Guests", 2, { min: 1, max: 10 }),
  slider: slider("Volume", [10]),
  "slider-range": slider("Price", [10, 50]),
  rating: page(2, (model) => (
    <C.RatingGroup.Root count={5} {...model}>
      <C.RatingGroup.Label>Quality</C.RatingGroup.Label><C.RatingGroup.HiddenInput /><C.RatingGroup.Control />
    </C.RatingGroup.Root>
  )),
  title: page("Spring campaign", (_, set) => (
    <C.Editable.Root defaultValue="Spring campaign" onValueCommit={(details) => set(details.value)}><C.Editable.Preview /><C.Editable.Input /></C.Editable.Root>
  )),
  upload: page([], (_, set) => (
    <C.FileUpload.Root onFileAccept={(details) => set(details.files.map((file) => file.name))}>
      <C.FileUpload.HiddenInput />
      <C.FileUpload.Trigger asChild><C.Button variant="outline">Upload invoice</C.Button></C.FileUpload.Trigger>
      <C.FileUpload.List />
    </C.FileUpload.Root>
  )),
});
