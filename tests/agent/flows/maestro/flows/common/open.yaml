appId: com.example.larder
---
- tapOn: ${PAGE}
