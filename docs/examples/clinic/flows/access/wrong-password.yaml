name: A wrong password is refused
tags: [access]
role: none
steps:
  - open: /clinic/pet/
  - {type: admin, into: Username}
  - {type: not-the-one-1, into: Password, submit: true}
  - expect: {visible: Please enter the correct username and password, url: /login/}
