"""Reading a riddle that someone typed or pasted: words, then nouns, then clauses."""
