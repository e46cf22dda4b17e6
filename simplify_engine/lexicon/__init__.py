"""Hard Dutch words, their plain substitutes, and finding them in a sentence."""
