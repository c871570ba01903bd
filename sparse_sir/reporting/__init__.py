"""Reports and saved models."""
