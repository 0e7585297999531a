version: 1
vars: {who: Ada}
steps:
  - do: name it {{who}} and save
  - check: Public
  - expect: Saved {{who}}
