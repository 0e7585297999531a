name: Set up Larder
vars: {name: Ada Lovelace}
steps:
  - do: open Profile, type "{{name}}" into Name, then tap Save
  - expect: Profile updated
  - back
  - tap: Settings
  - check: Dark mode
  - expect: {element: Dark mode, state: checked}
  - back
  - tap: Recipes
  - tap: Honey bread
  - do: tap Cook
  - expect: Cooking now
