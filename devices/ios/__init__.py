"""iPhone and iPad, through Appium and WebDriverAgent."""
