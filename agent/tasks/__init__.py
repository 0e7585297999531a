"""Live tasks that set themselves up and judge their own result."""
