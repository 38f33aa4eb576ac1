"""Where a service's code and tables are found."""


def package_of(service: str) -> str:
    """Also the name of its database role and schema."""
    return f"league_{service.replace('-', '_')}"
