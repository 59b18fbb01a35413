# From the root of the repository: docker compose -f deploy/compose.yaml up --build --detach
FROM python:3.12-slim

RUN useradd --system --uid 10001 --no-create-home puzzlebot \
    && install --directory --owner puzzlebot /data /var/cache/puzzlebot

COPY pyproject.toml constraints.txt README.md /src/
COPY bot /src/bot
COPY solvers /src/solvers
COPY migrations /src/migrations
RUN pip install --no-cache-dir --constraint /src/constraints.txt /src && rm -r /src

USER puzzlebot
WORKDIR /data
ENV PUZZLEBOT_DATABASE=/data/puzzlebot.db NUMBA_CACHE_DIR=/var/cache/puzzlebot

# Compile the kernels now. On another model of processor they are compiled again at first start.
RUN python -c "from solvers import compte; compte.solve(963, [25, 5, 4, 3, 3, 1])"

VOLUME /data
ENTRYPOINT ["puzzlebot"]
CMD ["run"]
