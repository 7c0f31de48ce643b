# Any image with Python 3.11 or later, and its venv module, will do.
ARG BASE=docker.io/library/python:3.11-slim-bookworm

FROM ${BASE} AS build
WORKDIR /source
COPY requirements/run.txt requirements/
RUN python3 -m venv /opt/tarot-arbiter \
    && /opt/tarot-arbiter/bin/pip install --no-cache-dir -r requirements/run.txt
COPY pyproject.toml README.md ./
COPY rules rules
COPY api api
COPY openapi/conformance openapi/conformance
RUN /opt/tarot-arbiter/bin/pip install --no-cache-dir --no-deps .

FROM ${BASE}
COPY --from=build /opt/tarot-arbiter /opt/tarot-arbiter
RUN useradd --uid 10001 --no-create-home --shell /usr/sbin/nologin tarot
USER 10001
ENV PATH=/opt/tarot-arbiter/bin:/usr/local/bin:/usr/bin:/bin \
    TAROT_ARBITER_HOST=0.0.0.0 \
    TAROT_ARBITER_PORT=8000
EXPOSE 8000
HEALTHCHECK --interval=30s --timeout=5s --start-period=10s \
    CMD ["python3", "-c", "import http.client; from tarot_api.cli.serve import default_of; call = http.client.HTTPConnection('127.0.0.1', int(default_of('port')), timeout=4); call.request('GET', '/health'); raise SystemExit(call.getresponse().status != 200)"]
ENTRYPOINT ["tarot-arbiter"]
CMD ["serve"]
