appId: com.example.larder
---
- openLink: larder://Settings
- repeat:
    while:
      visible: {text: Dark mode, checked: false}
    commands:
      - tapOn: Dark mode
- tapOn: Units
- tapOn: {text: Imperial, index: 0}
- assertVisible: Imperial
- launchApp: {permissions: {camera: unset}}
- tapOn: {point: "50%, 28%"}
- scrollUntilVisible:
    element: Honey salad
- swipe: {from: Honey salad, direction: LEFT}
- runScript: seed.js
- tapOn: Honey salad
