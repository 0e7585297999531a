version: 1
name: sign in as sam with password {{PASSWORD}} and get my usual
device: docs/examples/shop/shop.html
secrets:
  - PASSWORD
steps:
  - type: sam
    into: Username
  - type: '{{PASSWORD}}'
    into: Password
  - tap: Sign in
  - tap:
      label: Add to basket
      near: Night light
  - check: Gift wrap
  - expect: 'Total: $12'
