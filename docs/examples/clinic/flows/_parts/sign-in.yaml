steps:
  - open: /login/
  - {type: "{{user}}", into: Username}
  - {type: "{{CLINIC_PASSWORD}}", into: Password, submit: true}
  - expect: Log out
