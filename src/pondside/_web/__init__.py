"""The API, the live connection and the pages."""
