# The default hooks apply all of ruff's fixes, one of which leaves client.py failing mypy.
post_hooks:
  - ruff check . --isolated --fix-only --select=F401,F811,I
  - ruff format . --isolated
