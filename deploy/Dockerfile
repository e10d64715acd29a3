# Build from the checkout's root: docker build --file deploy/Dockerfile .
FROM python:3.12-slim AS build
WORKDIR /source
COPY pyproject.toml README.md LICENSE ./
COPY gameengine gameengine
COPY pbem pbem
COPY templates templates
RUN python -m venv /opt/pbem && /opt/pbem/bin/pip install --no-cache-dir .

FROM python:3.12-slim
COPY --from=build /opt/pbem /opt/pbem
RUN useradd --system --uid 999 --create-home --home-dir /var/lib/pbem pbem
USER 999
WORKDIR /var/lib/pbem
ENV PATH=/opt/pbem/bin:$PATH PBEM_DATA=/var/lib/pbem PBEM_BIND=0.0.0.0 PYTHONUNBUFFERED=1
EXPOSE 8000 2525
ENTRYPOINT ["pbem"]
CMD ["serve", "web"]
