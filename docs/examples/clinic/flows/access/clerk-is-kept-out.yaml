name: The clerk is kept from the users
tags: [access]
role: clerk
steps:
  - open: /
  - expect: {visible: Pets, absent: Users}
  - {http: GET /auth/user/, status: 403}
