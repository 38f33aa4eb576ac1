"""The playlist: the tracks of the project, and those in the folder of the operator."""
