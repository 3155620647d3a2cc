"""The people who play on this device, and choosing which of them sit at the table."""
