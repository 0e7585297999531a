devices: {tv: appletv, phone: android}
steps:
  - {tap: Not now, optional: true}
  - {tap: Next, repeat: 10, until: Link a phone}
  - extract: {code: Your code}
  - {tap: Settings, on: phone, ios: {tap: Preferences}}
  - {type: "{{code}}", into: TV code, submit: true}
  - {expect: Linked, on: tv}
