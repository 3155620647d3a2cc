"""What players keep: versioned text in, checked values out."""
