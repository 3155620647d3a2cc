"""What is said and heard: the live region, notices, speech and sounds."""
