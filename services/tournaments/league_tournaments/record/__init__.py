"""What tournaments report for the public record."""
