"""What players keep and share: versioned text in, checked values out."""
