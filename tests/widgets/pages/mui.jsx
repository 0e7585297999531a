import {
  Autocomplete, Box, Button, Checkbox, FormControl, FormControlLabel, FormLabel, InputLabel, List, ListItem,
  ListItemText, Menu, MenuItem, Radio, RadioGroup, Rating, Select, Slider, Stack, Switch, Table, TableBody, TableCell,
  TableHead, TablePagination, TableRow, TextField, ToggleButton, ToggleButtonGroup, Typography,
} from "@mui/material";
import { DatePicker, LocalizationProvider, TimePicker } from "@mui/x-date-pickers";
import { AdapterDayjs } from "@mui/x-date-pickers/AdapterDayjs";
import { deDE } from "@mui/x-date-pickers/locales";
import { SimpleTreeView, TreeItem } from "@mui/x-tree-view";
import dayjs from "dayjs";
import "dayjs/locale/de";
import "dayjs/locale/en-gb";
import { useState } from "react";
import * as data from "./common/data.js";
import { locale } from "./common/page.js";
import { mount, useModel, useSearch } from "./common/react.jsx";

const field = (label) => (params) => <TextField {...params} label={label} />;

function CountrySelect({ label, initial, ...props }) {
  const [value, set] = useModel(initial);
  return (
    <FormControl fullWidth>
      <InputLabel id="country-label">{label}</InputLabel>
      <Select labelId="country-label" label={label} value={value} onChange={(e) => set(e.target.value)} {...props}>
        {data.COUNTRY_OPTIONS.map((o) => <MenuItem key={o.value} value={o.value} disabled={o.disabled}>{o.label}</MenuItem>)}
      </Select>
    </FormControl>
  );
}

function Completing({ label, initial, report, ...props }) {
  const [value, set] = useModel(initial, report);
  return <Autocomplete value={value} onChange={(_, chosen) => set(chosen)} renderInput={field(label)} {...props} />;
}

function Sliding({ label, initial, ...props }) {
  const [value, set] = useModel(initial);
  return (
    <Box>
      <Typography id="slider-label" gutterBottom>{label}</Typography>
      <Slider aria-labelledby="slider-label" valueLabelDisplay="auto" value={value} onChange={(_, v) => set(v)} {...props} />
    </Box>
  );
}

function Ticking({ Control, label }) {
  const [checked, set] = useModel(false);
  return <FormControlLabel label={label} control={<Control checked={checked} onChange={(e) => set(e.target.checked)} />} />;
}

function Picking({ Picker = DatePicker, label = "Delivery date", format = "YYYY-MM-DD", initial = null, ...props }) {
  const [value, set] = useModel(initial, (moment) => moment?.format(format));
  const texts = locale === "de" ? deDE.components.MuiLocalizationProvider.defaultProps.localeText : undefined;
  return (
    <LocalizationProvider dateAdapter={AdapterDayjs} adapterLocale={{ de: "de", "en-GB": "en-gb" }[locale]} localeText={texts}>
      <Picker label={label} value={value} onChange={set} {...props} />
    </LocalizationProvider>
  );
}

const treeItems = (nodes, leaf) => nodes.map(({ label, children }) => (
  <TreeItem key={label} itemId={label} label={children ? label : leaf(label)}>{children && treeItems(children, leaf)}</TreeItem>
));

const Form = ({ children }) => (
  <Stack component="form" spacing={3}>
    <TextField label="Reference" />
    {children}
    <Button type="submit" variant="contained">Submit</Button>
  </Stack>
);

mount(Form, {
  select: () => <CountrySelect label="Country" initial="" />,
  multiple: () => <CountrySelect label="Countries" initial={[]} multiple />,
  searchable: () => <Completing label="Country" initial={null} options={data.COUNTRIES} />,
  chips: () => <Completing label="Countries" initial={["Chile"]} options={data.COUNTRIES} multiple />,
  tags: () => <Completing label="Tags" initial={[]} options={[]} multiple freeSolo />,
  suggest() {
    const [found, ask, loading] = useSearch(data.CITIES);
    const options = found.map((label) => ({ label, id: data.cityId(label) }));
    return (
      <Completing label="City" initial={null} report={(city) => city?.id} freeSolo options={options} loading={loading}
        filterOptions={(all) => all} onInputChange={(_, query) => ask(query)} />
    );
  },
  tree() {
    const [value, set] = useModel(null);
    return (
      <FormControl>
        <FormLabel>Office</FormLabel>
        <SimpleTreeView selectedItems={value} onSelectedItemsChange={(_, id) => set(id)}>{treeItems(data.PLACES, String)}</SimpleTreeView>
      </FormControl>
    );
  },
  radio() {
    const [value, set] = useModel("Daily");
    return (
      <FormControl>
        <FormLabel id="digest-label">Digest</FormLabel>
        <RadioGroup aria-labelledby="digest-label" value={value} onChange={(e) => set(e.target.value)}>
          {data.PLANS.map((plan) => <FormControlLabel key={plan} value={plan} label={plan} control={<Radio />} />)}
        </RadioGroup>
      </FormControl>
    );
  },
  segmented() {
    const [value, set] = useModel("Daily");
    return (
      <FormControl>
        <FormLabel>Digest</FormLabel>
        <ToggleButtonGroup exclusive value={value} onChange={(_, plan) => set(plan)}>
          {data.PLANS.map((plan) => <ToggleButton key={plan} value={plan}>{plan}</ToggleButton>)}
        </ToggleButtonGroup>
      </FormControl>
    );
  },
  checkbox: () => <Ticking Control={Checkbox} label="Gift wrap" />,
  switch: () => <Ticking Control={Switch} label="Notifications" />,
  date: () => <Picking />,
  calendar: () => <Picking slotProps={{ field: { readOnly: true } }} initial={dayjs("2026-11-20")} />,
  time: () => <Picking Picker={TimePicker} label="Start time" format="HH:mm" />,
  slider: () => <Sliding label="Volume" initial={10} />,
  "slider-range": () => <Sliding label="Price" initial={[40, 60]} />,
  rating() {
    const [value, set] = useModel(2);
    return <Box><Typography component="legend">Quality</Typography><Rating name="quality" value={value} onChange={(_, v) => set(v)} /></Box>;
  },
  menu() {
    const [, set] = useModel(null);
    const [menu, setMenu] = useState(null);
    const open = (file) => (event) => {
      event.preventDefault();
      setMenu({ file, position: { left: event.clientX + 2, top: event.clientY - 6 } });
    };
    const choose = (command) => () => {
      set(`${command} ${menu.file}`);
      setMenu(null);
    };
    return (
      <>
        <List>{data.FILES.map((file) => <ListItem key={file} onContextMenu={open(file)}><ListItemText primary={file} /></ListItem>)}</List>
        <Menu open={menu !== null} onClose={() => setMenu(null)} anchorReference="anchorPosition" anchorPosition={menu?.position}>
          {data.FILE_COMMANDS.map((command) => <MenuItem key={command} onClick={choose(command)}>{command}</MenuItem>)}
        </Menu>
      </>
    );
  },
  upload() {
    const [names, set] = useModel([]);
    const hidden = { clipPath: "inset(50%)", height: 1, width: 1, overflow: "hidden", position: "absolute", bottom: 0, left: 0 };
    return (
      <>
        <Button component="label" role={undefined} variant="outlined" tabIndex={-1}>
          Upload invoice
          <input type="file" style={hidden} onChange={(e) => set([...e.target.files].map((file) => file.name))} />
        </Button>
        <Typography>{names.join(", ")}</Typography>
      </>
    );
  },
  "rows-paged"() {
    const [, set] = useModel(null);
    const [page, setPage] = useState(0);
    return (
      <Box>
        <Table size="small">
          <TableHead><TableRow><TableCell>Name</TableCell><TableCell>Country</TableCell><TableCell>Action</TableCell></TableRow></TableHead>
          <TableBody>
            {data.orders(60).slice(page * 8, page * 8 + 8).map(({ name, country }) => (
              <TableRow key={name}>
                <TableCell>{name}</TableCell><TableCell>{country}</TableCell>
                <TableCell><Button size="small" onClick={() => set(name)}>View</Button></TableCell>
              </TableRow>
            ))}
          </TableBody>
        </Table>
        <TablePagination component="div" count={60} rowsPerPage={8} rowsPerPageOptions={[8]} page={page} onPageChange={(_, n) => setPage(n)} />
      </Box>
    );
  },
  "rows-tree"() {
    const [, set] = useModel(null);
    const leaf = (name) => <>{name} <Button size="small" onClick={() => set(name)}>View</Button></>;
    return <SimpleTreeView>{treeItems(data.PLACES, leaf)}</SimpleTreeView>;
  },
});
