"""Words and numbers for people: messages, languages, and reading what was typed."""
