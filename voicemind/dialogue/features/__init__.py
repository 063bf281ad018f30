"""One module for each feature. Each has `routes`, which the machine gathers."""
