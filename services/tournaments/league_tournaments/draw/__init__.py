"""The draw: from the close of sign-up to the seeds."""
