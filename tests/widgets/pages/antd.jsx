import "@ant-design/v5-patch-for-react-19";
import {
  AutoComplete, Button, Cascader, Checkbox, ConfigProvider, DatePicker, Dropdown, Form, Input, InputNumber, List, Radio,
  Rate, Segmented, Select, Slider, Spin, Switch, Table, TimePicker, Tree, TreeSelect, Typography, Upload,
} from "antd";
import frFR from "antd/es/locale/fr_FR";
import jaJP from "antd/es/locale/ja_JP";
import "dayjs/locale/fr";
import "dayjs/locale/ja";
import { useEffect, useState } from "react";
import * as data from "./common/data.js";
import { locale } from "./common/page.js";
import { mount, useModel, useSearch } from "./common/react.jsx";

/** A form item, whose value in the form's store is the page's state. */
function Item({ label, initial, report = (value) => value, children, ...props }) {
  const form = Form.useFormInstance();
  Form.useWatch("field");
  useEffect(() => void (window.state = report(form.getFieldValue("field")) ?? null));
  return <Form.Item name="field" label={label} initialValue={initial} {...props}>{children}</Form.Item>;
}

const isoDate = (moment) => moment?.format("YYYY-MM-DD");
const date = (props) => <Item label="Delivery date" report={isoDate}><DatePicker {...props} /></Item>;

function Uploading({ Control, children }) {
  const [files, set] = useModel([], (list) => list.map((file) => file.name));
  return (
    <Form.Item label="Invoice">
      <Control fileList={files} beforeUpload={() => false} onChange={({ fileList }) => set(fileList)}>{children}</Control>
    </Form.Item>
  );
}

function Orders({ count, ...props }) {
  const [, set] = useModel(null);
  const columns = [
    { title: "Name", dataIndex: "name", width: 240 },
    { title: "Country", dataIndex: "country", width: 240 },
    { title: "Action", width: 120, render: (_, { name }) => <Button size="small" onClick={() => set(name)}>View</Button> },
  ];
  return <Table size="small" rowKey="name" columns={columns} dataSource={data.orders(count)} {...props} />;
}

const Page = ({ children }) => (
  <ConfigProvider locale={{ fr: frFR, ja: jaJP }[locale]}>
    <Form layout="vertical">
      <Form.Item label="Reference" name="reference"><Input /></Form.Item>
      {children}
      <Button type="primary" htmlType="submit">Submit</Button>
    </Form>
  </ConfigProvider>
);

mount(Page, {
  select: () => <Item label="Country"><Select options={data.COUNTRY_OPTIONS} placeholder="Please select" /></Item>,
  searchable: () => <Item label="Country"><Select options={data.COUNTRY_OPTIONS} showSearch /></Item>,
  virtual: () => <Item label="Account"><Select options={data.ACCOUNTS.map(data.toOption)} /></Item>,
  multiple: () => <Item label="Countries"><Select options={data.COUNTRY_OPTIONS} mode="multiple" /></Item>,
  tags: () => <Item label="Tags"><Select mode="tags" /></Item>,
  remote() {
    const [found, ask, loading] = useSearch(data.COUNTRIES);
    return (
      <Item label="Country">
        <Select showSearch filterOption={false} onSearch={ask} options={found.map(data.toOption)} notFoundContent={loading ? <Spin size="small" /> : null} />
      </Item>
    );
  },
  suggest() {
    const [, set] = useModel(null);
    const [found, ask] = useSearch(data.CITIES);
    return (
      <Form.Item label="City" name="city">
        <AutoComplete options={found.map(data.toOption)} onSearch={ask} onSelect={(name) => set(data.cityId(name))} />
      </Form.Item>
    );
  },
  cascade: () => <Item label="Office"><Cascader options={data.PLACES} /></Item>,
  tree: () => <Item label="Office"><TreeSelect treeData={data.PLACES} /></Item>,
  radio: () => <Item label="Digest" initial="Daily"><Radio.Group options={data.PLANS} optionType="button" /></Item>,
  segmented: () => <Item label="Digest" initial="Daily"><Segmented options={data.PLANS} /></Item>,
  checkbox: () => <Item valuePropName="checked" initial={false}><Checkbox>Gift wrap</Checkbox></Item>,
  switch: () => <Item label="Notifications" initial={false}><Switch /></Item>,
  date: () => date({ format: { fr: "DD/MM/YYYY" }[locale] }),
  calendar: () => date({ inputReadOnly: true }),
  weekdays: () => date({ disabledDate: (day) => [0, 6].includes(day.day()) }),
  "date-range": () => <Item label="Stay" report={(days) => days?.map(isoDate)}><DatePicker.RangePicker /></Item>,
  time: () => <Item label="Start time" report={(moment) => moment?.format("HH:mm")}><TimePicker format="HH:mm" /></Item>,
  code: () => <Item label="Verification code"><Input.OTP length={6} /></Item>,
  amount: () => (
    <Item label="Amount" initial={1000}>
      <InputNumber style={{ width: 200 }} formatter={(value) => `$ ${value}`.replace(/\B(?=(\d{3})+(?!\d))/g, ",")}
        parser={(text) => text.replace(/\$\s?|,/g, "")} />
    </Item>
  ),
  decimal: () => <Item label="Amount"><InputNumber decimalSeparator="," style={{ width: 200 }} /></Item>,
  stepper: () => <Item label="Guests" initial={2}><InputNumber min={1} max={10} /></Item>,
  slider: () => <Item label="Volume" initial={10}><Slider /></Item>,
  "slider-range": () => <Item label="Price" initial={[40, 60]}><Slider range /></Item>,
  rating: () => <Item label="Quality" initial={2}><Rate /></Item>,
  title() {
    const [title, set] = useModel("Spring campaign");
    return <Typography.Title level={3} editable={{ onChange: set }}>{title}</Typography.Title>;
  },
  menu() {
    const [, set] = useModel(null);
    const items = data.FILE_COMMANDS.map((key) => ({ key, label: key }));
    const row = (file) => (
      <Dropdown trigger={["contextMenu"]} menu={{ items, onClick: ({ key }) => set(`${key} ${file}`) }}><List.Item>{file}</List.Item></Dropdown>
    );
    return <List bordered dataSource={data.FILES} renderItem={row} />;
  },
  upload: () => <Uploading Control={Upload}><Button>Click to upload</Button></Uploading>,
  "drop-zone": () => <Uploading Control={Upload.Dragger}><p className="ant-upload-text">Click or drag a file here</p></Uploading>,
  "rows-paged": () => <Orders count={60} pagination={{ pageSize: 8, showSizeChanger: false }} />,
  "rows-virtual": () => <Orders count={2000} virtual scroll={{ x: 600, y: 360 }} pagination={false} />,
  "rows-more"() {
    const [, set] = useModel(null);
    const [count, setCount] = useState(6);
    const more = count < 30 && <Button onClick={async () => setCount(await data.later(count + 6))}>Load more</Button>;
    const row = ({ name }) => <List.Item actions={[<Button size="small" onClick={() => set(name)}>View</Button>]}>{name}</List.Item>;
    return <List dataSource={data.orders(count)} renderItem={row} loadMore={more} />;
  },
  "rows-tree"() {
    const [, set] = useModel(null);
    const title = ({ label, children }) => children ? label : <>{label} <Button size="small" onClick={() => set(label)}>View</Button></>;
    return <Tree treeData={data.PLACES} fieldNames={{ key: "value", title: "label" }} titleRender={title} />;
  },
});
