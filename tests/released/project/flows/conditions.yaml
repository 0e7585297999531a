steps:
  - expect: Order placed
  - expect: {visible: Thank you, absent: Payment failed}
  - expect: {element: Email, value: ada@example.com}
  - expect: {element: Dark mode, state: checked}
  - expect: {element: Remove, count: 3}
