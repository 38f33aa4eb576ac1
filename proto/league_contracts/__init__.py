"""The messages and operations of proto/, with what their options say and their JSON form."""
