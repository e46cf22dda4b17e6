"""The stages that use the Dutch lexicon, and the grammar that fits a substitute into a Dutch sentence."""
