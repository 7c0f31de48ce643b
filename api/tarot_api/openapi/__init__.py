"""The OpenAPI document, derived from the operations."""
