"""What `pointer` reads from pixels: icons, colours and switches."""
