"""The DOM, and the guarded calls in host.js."""
