FROM python:3.11-slim

WORKDIR /src
COPY . .
RUN pip install --no-cache-dir -c constraints.txt . \
    && useradd --system pawlor \
    && install -d -o pawlor -m 700 /data

USER pawlor
WORKDIR /data
VOLUME /data
ENV PAWLOR_DATABASE=/data/pawlor.db PAWLOR_HEALTH_PORT=9108
HEALTHCHECK --start-period=60s CMD ["python", "-c", "import urllib.request; urllib.request.urlopen('http://127.0.0.1:9108/health')"]
CMD ["sh", "/src/deploy/run-patiently"]
