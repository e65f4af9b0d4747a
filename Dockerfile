FROM python:3.11-slim

COPY pyproject.toml constraints.txt README.md LICENSE /src/
COPY engine /src/engine
COPY render /src/render
COPY bot /src/bot
RUN pip install --no-cache-dir -c /src/constraints.txt /src && rm -r /src
RUN useradd --uid 10001 --no-create-home sacbe && install -d -o sacbe -g sacbe /data

USER sacbe
WORKDIR /data
ENV SACBE_DATABASE=/data/sacbe.db
VOLUME /data
HEALTHCHECK --interval=30s --timeout=20s --start-period=2m --retries=4 CMD ["sacbe", "health"]
CMD ["sacbe", "run"]
