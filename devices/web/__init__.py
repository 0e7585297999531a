"""The web driver: Chromium through Playwright."""
