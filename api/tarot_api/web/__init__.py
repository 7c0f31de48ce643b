"""The HTTP service. Nothing else imports Litestar, granian or Prometheus."""
