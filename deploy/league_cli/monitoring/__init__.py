"""What Prometheus and Grafana are asked to watch."""
