name: Buy a lamp
device: shop.html
secrets: [SHOP_PASSWORD]
steps:
  - do: sign in as sam with password {{SHOP_PASSWORD}}
  - tap: {label: Add to basket, near: Floor lamp}
  - check: Gift wrap
  - expect: "Total: $92"
