"""Turns taps, touches and keys into actions and moves."""
