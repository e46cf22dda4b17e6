# docs/containers.md says how to use this. The default target is `cpu`; `--target gpu` adds cuBLAS.
ARG PYTHON=python:3.11-slim-bookworm

FROM ${PYTHON} AS build
ENV PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1
WORKDIR /source
COPY requirements.txt ./
RUN python -m venv /opt/klaartaal && /opt/klaartaal/bin/pip install --requirement requirements.txt
COPY . ./
RUN /opt/klaartaal/bin/pip install --no-deps . && /opt/klaartaal/bin/pip check


FROM ${PYTHON} AS base
# Debian withdraws a version when it has a security fix, so a pin would break the build.
# hadolint ignore=DL3008
RUN apt-get update \
    && apt-get install --yes --no-install-recommends \
        fonts-dejavu-core libreoffice-writer tesseract-ocr tesseract-ocr-nld \
    && rm -rf /var/lib/apt/lists/*
RUN useradd --uid 10001 --no-log-init --home-dir /tmp --no-create-home klaartaal \
    && install --directory --owner=klaartaal --group=klaartaal --mode=700 /data /models /backups
COPY --from=build /opt/klaartaal /opt/klaartaal
ENV PATH=/opt/klaartaal/bin:${PATH} \
    PYTHONUNBUFFERED=1 \
    KLAARTAAL_DATA_DIR=/data \
    KLAARTAAL_MODEL_DIR=/models \
    KLAARTAAL_HOST=0.0.0.0 \
    KLAARTAAL_PORT=8000
USER 10001
WORKDIR /data
VOLUME ["/data", "/models"]
EXPOSE 8000
# The first start fetches the models. http.client, unlike urllib, ignores a proxy that was set for that.
HEALTHCHECK --start-period=15m --interval=30s --timeout=10s CMD ["python", "-c", "import http.client, os; site = http.client.HTTPConnection('127.0.0.1', int(os.environ['KLAARTAAL_PORT'])); site.request('GET', '/healthz'); raise SystemExit(site.getresponse().status != 200)"]
ENTRYPOINT ["klaartaal"]
CMD ["serve"]


FROM build AS cublas
RUN /opt/klaartaal/bin/pip install --no-deps --target /opt/cuda nvidia-cublas-cu12==12.8.4.1


FROM base AS gpu
# The driver comes from the host, through NVIDIA's container toolkit.
COPY --from=cublas /opt/cuda /opt/cuda
ENV LD_LIBRARY_PATH=/opt/cuda/nvidia/cublas/lib \
    NVIDIA_DRIVER_CAPABILITIES=compute,utility \
    KLAARTAAL_DEVICE=cuda


FROM base AS cpu
