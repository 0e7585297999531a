# yaml-language-server: $schema=../../flow.schema.json
name: Fill the basket
device: shop.html
data: products.csv
steps:
  - flow: sign-in.yaml
    with: {user: sam}
  - do: add the {{product}} to the basket
  - check: Gift wrap
  - expect: "In your basket: {{product}}"
  - extract: {total: Total}
  - expect: {variable: total, value: "{{wrapped_price}}"}
