"""Lexical simplification as exchangeable stages: identify, generate, inflect, select and rank."""
