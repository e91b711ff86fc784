FROM golang:1.27 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
# The release archive has the program, and the licences that must travel with it.
RUN go run ./internal/release "linux/$(go env GOARCH)" \
 && mkdir /out /empty && tar -xzf dist/*.tar.gz -C /out --strip-components=1

FROM scratch
# For TLS to a certificate authority, a mail server, a sign-in provider or PostgreSQL. Time zones are built in.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /out /opt/foothold
COPY --from=build --chown=65532:65532 /empty /data
COPY --from=build --chown=65532:65532 /empty /tmp
USER 65532:65532
ENV PATH=/opt/foothold FOOTHOLD_ADDR=:8080 FOOTHOLD_DATA=/data
VOLUME /data
# 8443 is for HTTPS: see docs/https.md.
EXPOSE 8080 8443
ENTRYPOINT ["foothold"]
CMD ["serve"]
