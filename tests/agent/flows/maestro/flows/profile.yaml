appId: com.example.larder
name: Save a profile
tags: [smoke, first run]
env:
  WHO: ${WHO || "Ada"}
onFlowStart:
  - launchApp:
      clearState: true
      permissions: {all: deny, camera: allow}
      arguments: {pin: "007", onboarded: true}
onFlowComplete:
  - stopApp
---
- runFlow:
    file: common/open.yaml
    env: {PAGE: Profile}
- tapOn:
    id: com.example.larder:id/name
    label: "The first field: # 1"
- inputText: ${WHO}
- inputText: " L. #7"
- copyTextFrom: {id: name}
- hideKeyboard
- tapOn: Password
- inputText: hunter2-77
- tapOn: Notes
- pasteText
- hideKeyboard
- tapOn: Sa.*
- assertVisible: "(?i)profile up\\w+"
- assertNotVisible: Failed
- runFlow:
    when: {platform: iOS}
    commands:
      - tapOn: Clear
