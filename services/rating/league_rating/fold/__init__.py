"""What the record adds up to. The service and the audit both run this, and it reads nothing but entries."""
