"""Fetching, converting and loading the pretrained models."""
