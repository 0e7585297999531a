"""Read controls from pixels, where a program draws them and no tree lists them."""
