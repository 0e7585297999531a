import "@radix-ui/themes/styles.css";
import {
  Button, Card, Checkbox, ContextMenu, Flex, Popover, RadioGroup, SegmentedControl, Select, Slider, Switch, Text,
  TextField, Theme,
} from "@radix-ui/themes";
import { Command } from "cmdk";
import { OTPInput } from "input-otp";
import { unstable_OneTimePasswordField as OneTimePassword } from "radix-ui";
import { useState } from "react";
import * as data from "./common/data.js";
import { mount, useModel } from "./common/react.jsx";

const Field = ({ label, id = "field", children }) => (
  <Flex direction="column" gap="2"><Text as="label" htmlFor={id} weight="medium">{label}</Text>{children}</Flex>
);

function Ticking({ Control, label }) {
  const [checked, set] = useModel(false);
  return <Text as="label"><Flex gap="2"><Control checked={checked} onCheckedChange={set} />{label}</Flex></Text>;
}

function Choosing({ Group }) {
  const [value, set] = useModel("Daily");
  return (
    <Field label="Digest">
      <Group.Root id="field" value={value} onValueChange={set}>
        {data.PLANS.map((plan) => <Group.Item key={plan} value={plan}>{plan}</Group.Item>)}
      </Group.Root>
    </Field>
  );
}

function Sliding({ label, initial, ...props }) {
  const [value, set] = useModel(initial);
  return <Field label={label}><Slider id="field" value={value} onValueChange={set} {...props} /></Field>;
}

const BOX = { width: 40, height: 44, border: "1px solid #aaa", textAlign: "center", lineHeight: "44px" };

const Form = ({ children }) => (
  <Theme>
    <Flex asChild direction="column" gap="5">
      <form>
        <Field label="Reference" id="reference"><TextField.Root id="reference" /></Field>
        {children}
        <Button type="submit">Submit</Button>
      </form>
    </Flex>
  </Theme>
);

mount(Form, {
  select() {
    const [value, set] = useModel("");
    return (
      <Field label="Country">
        <Select.Root value={value} onValueChange={set}>
          <Select.Trigger id="field" placeholder="Pick a country" />
          <Select.Content>
            {data.COUNTRY_OPTIONS.map((o) => <Select.Item key={o.value} value={o.value} disabled={o.disabled}>{o.label}</Select.Item>)}
          </Select.Content>
        </Select.Root>
      </Field>
    );
  },
  searchable() {
    const [value, set] = useModel(null);
    const [open, setOpen] = useState(false);
    const choose = (country) => {
      set(country);
      setOpen(false);
    };
    return (
      <Field label="Country">
        <Popover.Root open={open} onOpenChange={setOpen}>
          <Popover.Trigger><Button id="field" variant="outline" role="combobox">{value ?? "Select a country..."}</Button></Popover.Trigger>
          <Popover.Content>
            <Command>
              <Command.Input placeholder="Search..." />
              <Command.List style={{ maxHeight: 240, overflowY: "auto" }}>
                <Command.Empty>No country found.</Command.Empty>
                {data.COUNTRIES.map((country) => <Command.Item key={country} onSelect={choose}>{country}</Command.Item>)}
              </Command.List>
            </Command>
          </Popover.Content>
        </Popover.Root>
      </Field>
    );
  },
  radio: () => <Choosing Group={RadioGroup} />,
  segmented: () => <Choosing Group={SegmentedControl} />,
  checkbox: () => <Ticking Control={Checkbox} label="Gift wrap" />,
  switch: () => <Ticking Control={Switch} label="Notifications" />,
  slider: () => <Sliding label="Volume" initial={[10]} />,
  "slider-range": () => <Sliding label="Price" initial={[100, 900]} max={1000} step={10} />,
  code() {
    const [value, set] = useModel("");
    const boxes = ({ slots }) => <Flex gap="2">{slots.map((slot, i) => <div key={i} style={BOX}>{slot.char}</div>)}</Flex>;
    return <Field label="Verification code"><OTPInput id="field" maxLength={6} value={value} onChange={set} render={boxes} /></Field>;
  },
  "code-boxes"() {
    const [value, set] = useModel("");
    return (
      <Field label="Verification code">
        <OneTimePassword.Root id="field" value={value} onValueChange={set} style={{ display: "flex", gap: 8 }}>
          {Array.from({ length: 6 }, (_, i) => <OneTimePassword.Input key={i} style={BOX} />)}
          <OneTimePassword.HiddenInput />
        </OneTimePassword.Root>
      </Field>
    );
  },
  menu() {
    const [, set] = useModel(null);
    return data.FILES.map((file) => (
      <ContextMenu.Root key={file}>
        <ContextMenu.Trigger><Card>{file}</Card></ContextMenu.Trigger>
        <ContextMenu.Content>
          {data.FILE_COMMANDS.map((command) => (
            <ContextMenu.Item key={command} onSelect={() => set(`${command} ${file}`)}>{command}</ContextMenu.Item>
          ))}
          <ContextMenu.Item disabled onSelect={() => set(`Share ${file}`)}>Share</ContextMenu.Item>
        </ContextMenu.Content>
      </ContextMenu.Root>
    ));
  },
});
