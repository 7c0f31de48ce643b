telemetry: off
# The recommended rules, with their warnings as errors.
extends:
  - recommended-strict
rules:
  # The project has no licence yet.
  info-license: off
  info-license-strict: off
