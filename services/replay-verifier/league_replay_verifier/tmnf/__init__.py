"""TrackMania Nations Forever, on the league's side."""
