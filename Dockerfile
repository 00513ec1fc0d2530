FROM python:3.11-slim

ENV PATH=/opt/thrice/bin:$PATH THRICE_DATA_DIR=/data PYTHONUNBUFFERED=1
WORKDIR /src
COPY requirements/run.txt requirements/
RUN python -m venv /opt/thrice && pip install --quiet --no-cache-dir -r requirements/run.txt
COPY . .
RUN pip wheel --quiet --no-cache-dir --no-deps . && pip install --quiet --no-deps thrice-*.whl
RUN install -d -m 700 -o 10001 -g 10001 /data

USER 10001:10001
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=10s --start-period=5m CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8000, timeout=5); c.request('GET', '/healthz'); exit(c.getresponse().status != 200)"]
ENTRYPOINT ["thrice"]
CMD ["serve", "--host", "0.0.0.0", "--port", "8000"]
