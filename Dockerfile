# One image for every service: `league serve SERVICE`. deploy/compose/compose.yaml runs a whole league from it.

FROM python:3.13-bookworm AS build
WORKDIR /source
COPY . .
RUN make installed INTO=/opt/league

FROM python:3.13-slim-bookworm
COPY --from=build /opt/league /opt/league
RUN useradd --uid 10001 --no-create-home --home-dir /league league && install -d -o league /league
ENV PATH=/opt/league/bin:$PATH PYTHONUNBUFFERED=1
USER 10001
WORKDIR /league
ENTRYPOINT ["league"]
