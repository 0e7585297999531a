name: Search the owners
tags: [owners]
steps:
  - open: /clinic/owner/
  - {type: Dev Pat, into: {id: searchbar}, submit: true}
  - expect: {column: Name, values: [Dev Patel, Dev Patil]}
