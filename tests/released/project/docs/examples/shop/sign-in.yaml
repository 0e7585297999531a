secrets: [SHOP_PASSWORD]
steps:
  - do: sign in as {{user}} with password {{SHOP_PASSWORD}}
  - expect: Welcome, {{user}}
