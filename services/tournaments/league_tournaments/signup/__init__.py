"""A tournament from its draft to the close of its sign-up."""
