"""What the paper's systems know, built from any corpus: counts, embeddings, clusters and alignments."""
