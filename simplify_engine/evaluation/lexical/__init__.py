"""The benchmark of Paetzold and Specia (2016) for lexical simplification, on BenchLS or any set like it."""
