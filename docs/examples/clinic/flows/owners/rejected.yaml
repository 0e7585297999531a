name: An owner is rejected for {{fault}}
tags: [owners]
data: rejected.csv
setup: [{flow: ../_parts/tidy.yaml}]
steps:
  - open: /clinic/owner/add/
  - {type: "Owner {{unique}}", into: Name}
  - {type: "{{email}}", into: Email, submit: true}
  - expect: {visible: Enter a valid email address, url: /clinic/owner/add/}
