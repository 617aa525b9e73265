"""Sites what a governor orders, and lays the roads and aqueducts that it needs. See docs/planner.md."""
