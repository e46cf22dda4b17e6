"""Analysis of running text: sentences, parses, syllables, facts and names."""
