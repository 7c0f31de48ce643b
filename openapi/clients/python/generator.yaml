# The default hooks apply all of ruff's fixes, one of which leaves client.py failing mypy.
post_hooks:
  - ruff check . --isolated --fix-only --select=F401,F811,I
  - ruff format . --isolated
# The generator knows one media type for a file, and warns of the others.
content_type_overrides:
  text/plain: application/octet-stream
  text/csv: application/octet-stream
  application/vnd.openxmlformats-officedocument.spreadsheetml.sheet: application/octet-stream
  application/vnd.ms-excel.sheet.macroEnabled.12: application/octet-stream
  application/vnd.oasis.opendocument.spreadsheet: application/octet-stream
