"""What any game's page needs: input, waits, notices, speech, sound and motion."""
