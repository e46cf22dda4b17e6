"""Training the pivot's models from a recipe: prepare, select, mix, fit, convert."""
