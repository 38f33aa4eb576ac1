"""The released name of `league_runtime.calendar_file`, which new code imports."""

from league_runtime.calendar_file import calendar_file as calendar_file
