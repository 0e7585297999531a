"""Every way in which a screen might answer a question. `weighing` chooses among them."""
