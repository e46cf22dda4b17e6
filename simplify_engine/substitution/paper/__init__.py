"""The systems of Paetzold and Specia, "Benchmarking Lexical Simplification Systems" (2016)."""
