"""`league tmnf-bridge`, which runs beside a dedicated server and connects it to the league."""
